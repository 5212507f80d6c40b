id: k8s-vpc-cni-removed-early
kind: blocker
severity: note
nature: accident
summary: The VPC CNI is removed while nodes still hold the network interfaces that it attached

match:
  type: aws_eks_addon
  where: args.addon_name == 'vpc-cni' && !(args.preserve)
collect:
  pools:
    role: nodes
    as: pool
    where:
      - same(facts.cluster_site, resource.facts.near_sites)
      - type != 'aws_eks_fargate_profile' && !destroyed_before(@, resource)
      - any:
          - same(args.cluster_name, resource.args.cluster_name)
          - exists: {type: aws_eks_cluster, where: "same(facts.cluster_site, resource.facts.near_sites) && joins(pool, @) && joins(resource, @)"}
when: pools
cause: args.preserve
label: uninstalled with the add-on
message: >-
  {{ resource }} can be removed while {{ pools }} still runs. Network interfaces can then stay behind, and fail the node
  security group or the subnets with DependencyViolation.
related:
  pools: still needs the CNI
fix:
  description: Set preserve = true on the add-on.
  safety: safe
  apply_first: true
  edits:
    - set: {preserve: true}

errors:
  - 'DependencyViolation: resource sg-\w+ has a dependent object'
  - 'DependencyViolation: The (vpc|subnet) .* has dependencies and cannot be deleted'
recovery: >-
  Delete the network interfaces in the state "available" that are left in the subnet or security group, then destroy again.

why: |
  The CNI attaches network interfaces to each node, and releases them only while it runs. The leak is intermittent.
remedy: |
  Set `preserve = true`, and apply before destroying. The add-on's pods then stay until the nodes go.
versions: The eks module has no `preserve` in 18.x, leaves it unset in 19.x, and sets it from 20.0.0.
evidence: reports
sources:
  - https://github.com/aws/amazon-vpc-cni-k8s/issues/1447
  - https://github.com/terraform-aws-modules/terraform-aws-eks/pull/2743

tests:
  - name: eks-module-19
    expect: {module.eks: note}
    hcl: |
      module "eks" {
        source = "terraform-aws-modules/eks/aws"
        version = "~> 19.0"
        cluster_name = "demo"
        eks_managed_node_groups = { main = {} }
        cluster_addons = { vpc-cni = { before_compute = true } }
      }
  - name: eks-module-18
    expect: {module.eks: note}
    hcl: |
      module "eks" {
        source = "terraform-aws-modules/eks/aws"
        version = "~> 18.0"
        cluster_name = "demo"
        self_managed_node_groups = { main = {} }
        cluster_addons = { vpc-cni = {} }
      }
  - name: nodes-go-first
    expect: clean
    hcl: |
      resource "aws_eks_cluster" "this" { name = "demo" }
      resource "aws_eks_addon" "cni" {
        cluster_name = aws_eks_cluster.this.name
        addon_name = "vpc-cni"
      }
      resource "aws_eks_node_group" "main" { depends_on = [aws_eks_addon.cni] }
      resource "aws_eks_fargate_profile" "main" { cluster_name = aws_eks_cluster.this.name }
  - name: addon-not-preserved
    expect: {aws_eks_addon.vpc_cni: note}
    hcl: |
      variable "cluster_role_arn" {}
      variable "subnet_ids" {}
      variable "node_role_arn" {}

      resource "aws_eks_cluster" "this" {
        name     = "demo"
        role_arn = var.cluster_role_arn
        vpc_config { subnet_ids = var.subnet_ids }
      }

      resource "aws_eks_node_group" "main" {
        cluster_name  = aws_eks_cluster.this.name
        node_role_arn = var.node_role_arn
        subnet_ids    = var.subnet_ids
        scaling_config {
          desired_size = 2
          min_size     = 2
          max_size     = 3
        }
      }

      resource "aws_eks_addon" "vpc_cni" {
        cluster_name = aws_eks_cluster.this.name
        addon_name   = "vpc-cni"
      }
  - name: addon-preserved
    expect: clean
    hcl: |
      variable "cluster_role_arn" {}
      variable "subnet_ids" {}
      variable "node_role_arn" {}

      resource "aws_eks_cluster" "this" {
        name     = "demo"
        role_arn = var.cluster_role_arn
        vpc_config { subnet_ids = var.subnet_ids }
      }

      resource "aws_eks_node_group" "main" {
        cluster_name  = aws_eks_cluster.this.name
        node_role_arn = var.node_role_arn
        subnet_ids    = var.subnet_ids
        scaling_config {
          desired_size = 2
          min_size     = 2
          max_size     = 3
        }
      }

      resource "aws_eks_addon" "vpc_cni" {
        cluster_name = aws_eks_cluster.this.name
        addon_name   = "vpc-cni"
        preserve     = true
      }
  - name: eks-module-20-default
    expect: clean
    hcl: |
      variable "vpc_id" {}
      variable "subnet_ids" {}

      module "eks" {
        source                  = "terraform-aws-modules/eks/aws"
        version                 = "~> 20.31"
        cluster_name            = "demo"
        vpc_id                  = var.vpc_id
        subnet_ids              = var.subnet_ids
        eks_managed_node_groups = { main = {} }
        cluster_addons          = { vpc-cni = {} }
      }
