id: destroy-only-forgets
kind: leak
severity: note
summary: An argument makes destroy leave a resource, or a part of it, behind
covers:
  - aws-not-deleted-on-termination
  - aws-skip-destroy-leaves-resource
  - azure-soft-deleted-name-reserved
  - name-stays-taken

match:
  table: forgetting
  where:
    - stack.ephemeral || plan_deletes(@) || row.by_default && row.nature && !lasts(@)
    - "!meant_to_stay(@) && row_applies(@, row) && (!(row.feature) || azure_features_seen(@))"
let:
  switch: if(row.feature, concat('features.', row.feature), row.argument)
  # Wrapped, as a filter drops nulls.
  found: >-
    map(&{flag: @}, if(row.feature, [switch_of(resource, row)], each_at(resource, row.argument)))
    | [?certainly(flag == row.forgets || row.by_default && flag == `null`)]
  flag: found[0].flag
when: found
unless:
  # A remote module's own choice, or one that the author made for a root that is not rebuilt.
  - "!within_reach(@, flag) || written(flag) && !(stack.ephemeral)"
  - action == 'replace' && !(stack.ephemeral)
  # Its replicas keep a Lambda@Edge function from being deleted.
  - exists: {type: aws_cloudfront_distribution, where: "refers_to(edge_functions(@), resource)"}
cause: flag
label: "{{ 'not all of it is deleted' if row.leaves else 'forgotten, not deleted' }}"
message: >-
  {% if row.leaves %}Destroying {{ resource }} leaves {{ row.leaves }}{% else %}Destroy reports success and leaves
  {{ resource }}{% endif %} behind, in no state.
fix:
  description: Set {{ switch }} = {{ row.deletes | tojson }}{{ ' on the provider' if row.feature }}, if nothing of it has to stay.
  # No edits: several of these flags are the remedy for a delete that fails, and some cannot be turned back.

why: |
  The destroy succeeds, but the flag has told the provider to skip the delete, to delete softly, or to keep a disk, a backup
  or an address. What stays may be billed, hold on to its network, or keep its name from the next build. The table
  `forgetting` lists the flags. Outside an ephemeral root, only a default that the author may not know of is reported.
remedy: |
  Set the flag so that the delete takes everything, and apply before the destroy. Or clean up separately.
recovery: Find what was left with the service's own tools, and delete it or import it.
evidence: source
sources:
  - https://github.com/digitalocean/terraform-provider-digitalocean/blob/401992a1e493/docs/resources/kubernetes_cluster.md
  - https://github.com/oracle/terraform-provider-oci/blob/8de3c480b4bf/website/docs/r/identity_compartment.html.markdown
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6/website/docs/guides/features-block.html.markdown

tests:
  - name: retained
    ephemeral: true
    expect: {aws_cloudformation_stack_set_instance.main: warning}
    hcl: resource "aws_cloudformation_stack_set_instance" "main" { retain_stack = true }
  - name: deleted
    ephemeral: true
    expect: clean
    hcl: |
      resource "aws_cloudformation_stack_set_instance" "main" {}
      resource "oci_identity_compartment" "main" { enable_delete = true }
      resource "google_compute_instance_group_manager" "stateless" {}
  - name: by-default-or-chosen
    expect: {digitalocean_kubernetes_cluster.open: note}
    hcl: |
      resource "digitalocean_kubernetes_cluster" "open" {}
      resource "digitalocean_kubernetes_cluster" "chosen" { destroy_all_associated_resources = false }
      resource "github_repository" "chosen" { archive_on_destroy = true }
  - name: one-of-several-blocks
    ephemeral: true
    expect: {google_compute_instance_group_manager.stateful: note}
    hcl: |
      resource "google_compute_instance_group_manager" "stateful" {
        stateful_disk { delete_rule = "ON_PERMANENT_INSTANCE_DELETION" }
        stateful_disk { device_name = "data" }
      }
  - name: feature-of-the-provider
    ephemeral: true
    expect: {azurerm_resource_group_template_deployment.main: warning}
    hcl: |
      provider "azurerm" {
        features {
          template_deployment { delete_nested_items_during_deletion = false }
        }
      }
      resource "azurerm_resource_group_template_deployment" "main" {}
