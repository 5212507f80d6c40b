variable "chart" {}
variable "release_name" { default = "" }
variable "repository" { default = null }
variable "chart_version" { default = null }
variable "kubernetes_namespace" { default = null }
variable "create_namespace" { default = null }
variable "create_namespace_with_kubernetes" { default = null }
variable "values" { default = null }
variable "set" { default = [] }
variable "wait" { default = null }
variable "timeout" { default = null }
variable "atomic" { default = null }
variable "disable_webhooks" { default = null }
variable "skip_crds" { default = null }
variable "iam_role_enabled" { default = false }
variable "iam_policy_enabled" { default = true }
variable "service_account_name" { default = null }
variable "service_account_namespace" { default = null }
variable "eks_cluster_oidc_issuer_url" {}

locals {
  owns_namespace = var.create_namespace_with_kubernetes == true
}

# The inputs that make the policy's text are left out.
data "aws_iam_policy_document" "this" {
  count = module.this.enabled && var.iam_role_enabled ? 1 : 0
}

module "eks_iam_role" {
  source  = "cloudposse/eks-iam-role/aws"
  version = "2.1.0"

  context                     = module.this.context
  enabled                     = module.this.enabled && var.iam_role_enabled
  service_account_name        = var.service_account_name
  service_account_namespace   = var.service_account_namespace
  eks_cluster_oidc_issuer_url = var.eks_cluster_oidc_issuer_url
  aws_iam_policy_document     = var.iam_policy_enabled ? data.aws_iam_policy_document.this[*].json : []
}

resource "kubernetes_namespace" "default" {
  count = module.this.enabled && local.owns_namespace ? 1 : 0

  metadata {
    name = var.kubernetes_namespace
  }

  depends_on = [module.eks_iam_role]
}

resource "helm_release" "this" {
  count = module.this.enabled ? 1 : 0

  name             = coalesce(var.release_name, module.this.name, var.chart)
  chart            = var.chart
  repository       = var.repository
  version          = var.chart_version
  namespace        = var.kubernetes_namespace
  create_namespace = var.create_namespace_with_kubernetes == null ? coalesce(var.create_namespace, false) : false
  values           = var.values
  wait             = var.wait
  timeout          = var.timeout
  atomic           = var.atomic
  disable_webhooks = var.disable_webhooks
  skip_crds        = var.skip_crds
  depends_on       = [module.eks_iam_role, kubernetes_namespace.default]

  dynamic "set" {
    for_each = var.set
    content {
      name  = set.value.name
      value = set.value.value
    }
  }
}

output "service_account_role_arn" { value = module.eks_iam_role.service_account_role_arn }
output "metadata" { value = try(helm_release.this[0].metadata, null) }
