id: k8s-provider-token-expires
kind: blocker
severity: note
nature: accident
summary: An object is deleted after slow cloud resources, when the provider's 15-minute EKS token may have expired

match:
  role: in-cluster
  where:
    - referents(facts.connection.token)[?type == 'aws_eks_cluster_auth']
    - "!is_set(facts.connection.exec)"
collect:
  slow:
    type:
      - aws_eks_node_group
      - aws_eks_fargate_profile
      - aws_autoscaling_group
      - aws_cloudfront_distribution
      - aws_db_instance
      - aws_rds_cluster
    destroyed_before: resource
when: slow
label: deleted late, with a token from the start of the run
message: >-
  {{ resource }} is deleted only after {{ slow }}. If that takes over 15 minutes, the token of {{ resource.provider }}
  has expired, and the delete fails with Unauthorized.
related:
  slow: slow to delete, and deleted first
  resource.provider: takes a token that is never renewed
fix: Replace the provider's token with an exec block that runs `aws eks get-token`.

errors:
  - '\bUnauthorized\b'
  - 'the server has asked for the client to provide credentials'
recovery: >-
  Run the destroy again, which makes a new token.

why: |
  `aws_eks_cluster_auth` makes one token, which lasts 15 minutes. That is enough for objects that are deleted first, but
  not always for those that wait for nodes or databases.
remedy: |
  Replace `token` with an `exec` block that runs `aws eks get-token`. No apply is needed.
versions: >-
  The ephemeral form is not renewed either. helm provider 3.0.0 to 3.1.2 does not fail, but drops the release from the
  state without uninstalling it.
evidence: reproduced
sources:
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1661
  - https://github.com/hashicorp/terraform-provider-aws/issues/16415

tests:
  - name: ephemeral-token
    expect: {kubernetes_secret.db: note}
    hcl: |
      ephemeral "aws_eks_cluster_auth" "this" {}
      provider "kubernetes" { token = ephemeral.aws_eks_cluster_auth.this.token }
      resource "kubernetes_secret" "db" {}
      resource "aws_db_instance" "db" { depends_on = [kubernetes_secret.db] }
  - name: release-deleted-after-nodes
    expect: {helm_release.cilium: note}
    hcl: |
      variable "cluster_role_arn" {}
      variable "subnet_ids" {}
      variable "node_role_arn" {}

      resource "aws_eks_cluster" "this" {
        name     = "demo"
        role_arn = var.cluster_role_arn
        vpc_config { subnet_ids = var.subnet_ids }
      }

      data "aws_eks_cluster_auth" "this" {
        name = aws_eks_cluster.this.name
      }

      provider "helm" {
        kubernetes = { host = aws_eks_cluster.this.endpoint, token = data.aws_eks_cluster_auth.this.token }
      }

      resource "helm_release" "cilium" {
        name       = "cilium"
        repository = "https://helm.cilium.io"
        chart      = "cilium"
        wait       = false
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
        depends_on = [helm_release.cilium]
      }
  - name: exec-plugin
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

      provider "helm" {
        kubernetes = {
          host = aws_eks_cluster.this.endpoint
          exec = { api_version = "client.authentication.k8s.io/v1beta1", command = "aws", args = ["eks", "get-token", "--cluster-name", "demo"] }
        }
      }

      resource "helm_release" "cilium" {
        name       = "cilium"
        repository = "https://helm.cilium.io"
        chart      = "cilium"
        wait       = false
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
        depends_on = [helm_release.cilium]
      }
  - name: token-but-release-goes-first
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

      data "aws_eks_cluster_auth" "this" {
        name = aws_eks_cluster.this.name
      }

      provider "helm" {
        kubernetes = { host = aws_eks_cluster.this.endpoint, token = data.aws_eks_cluster_auth.this.token }
      }

      resource "helm_release" "keda" {
        name       = "keda"
        repository = "https://kedacore.github.io/charts"
        chart      = "keda"
        depends_on = [aws_eks_node_group.main]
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
