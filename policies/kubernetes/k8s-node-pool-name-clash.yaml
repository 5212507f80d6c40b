id: k8s-node-pool-name-clash
kind: blocker
severity: note
summary: A node pool that is replaced create-first has a name that cannot exist twice

match:
  type: [aws_eks_node_group, azurerm_kubernetes_cluster_node_pool, google_container_node_pool]
  where: lifecycle.create_before_destroy && action != 'delete'
let:
  fixed_name: not_null(args.node_group_name, args.name)
when: is_set(fixed_name)
unless:
  - is_set(not_null(args.node_group_name_prefix, args.name_prefix))
  - generated(fixed_name) || derives_from(fixed_name, ['module'])
  # A name that is left out of the comparison, or ends in a hash, is new for each pool.
  - ignores(@, 'name') || ignores(@, 'node_group_name')
  - certainly(matches(fixed_name, '(?=[a-f]*\d)[0-9a-f]{4,}$'))
  # A caller cannot change a name that a remote module builds.
  - "!within_reach(@, fixed_name)"
cause: fixed_name
label: the old pool still has this name
message: >-
  A replacement of {{ resource }} that keeps its name creates the new pool first, and fails because the name is taken.
fix: >-
  {% if resource.type == 'aws_eks_node_group' %}Use node_group_name_prefix{% elif resource.type == 'google_container_node_pool' %}Use
  name_prefix{% else %}Add a generated suffix to the name{% endif %}, which replaces the pool once, or remove create_before_destroy.

errors:
  - 'NodeGroup already exists with name'
recovery: >-
  Give the new pool another name, or remove create_before_destroy, and apply again.

why: |
  With `create_before_destroy` both pools exist for a moment, and a cluster requires their names to differ. A new
  instance type, disk size or subnet is enough to replace a pool.
remedy: |
  Use a name prefix, or a `random_id` whose `keepers` hold all that replaces the pool.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/16699
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1516
  - https://github.com/XenitAB/terraform-modules/commit/346488f4be52b6387a836188b898aabc470d1c18

tests:
  - name: fixed-names
    expect: [aws_eks_node_group.a, azurerm_kubernetes_cluster_node_pool.b, google_container_node_pool.c]
    hcl: |
      variable "name" {}
      resource "aws_eks_node_group" "a" {
        node_group_name = "${var.name}-workers"
        lifecycle { create_before_destroy = true }
      }
      resource "azurerm_kubernetes_cluster_node_pool" "b" {
        name = "workers"
        lifecycle { create_before_destroy = true }
      }
      resource "google_container_node_pool" "c" {
        name = "workers"
        lifecycle { create_before_destroy = true }
      }
  - name: new-name-each-time-or-deleted-first
    expect: clean
    hcl: |
      resource "aws_eks_node_group" "prefixed" {
        node_group_name_prefix = "workers-"
        lifecycle { create_before_destroy = true }
      }
      resource "random_id" "pool" {}
      resource "google_container_node_pool" "generated" {
        name = "workers-${random_id.pool.hex}"
        lifecycle { create_before_destroy = true }
      }
      resource "azurerm_kubernetes_cluster_node_pool" "hashed" {
        name = "pool3fa9"
        lifecycle { create_before_destroy = true }
      }
      resource "aws_eks_node_group" "deleted_first" { node_group_name = "workers" }
