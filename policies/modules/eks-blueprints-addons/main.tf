variable "cluster_name" {}
variable "cluster_endpoint" {}
variable "cluster_version" {}
variable "oidc_provider_arn" {}
variable "create_delay_dependencies" { default = [] }
variable "create_kubernetes_resources" { default = true }
variable "eks_addons" { default = {} }
variable "helm_releases" { default = {} }
variable "tags" { default = {} }

# The only way in for the cluster and for `create_delay_dependencies`. Charts without a role do not use it.
resource "time_sleep" "this" {
  create_duration = "30s"

  triggers = {
    cluster_name      = var.cluster_name
    cluster_endpoint  = var.cluster_endpoint
    oidc_provider_arn = var.oidc_provider_arn
    custom            = join(",", var.create_delay_dependencies)
  }
}

locals {
  cluster_name   = time_sleep.this.triggers.cluster_name
  oidc_providers = { this = { provider_arn = time_sleep.this.triggers.oidc_provider_arn } }
}

resource "aws_eks_addon" "this" {
  for_each = var.eks_addons

  cluster_name             = local.cluster_name
  addon_name               = try(each.value.name, each.key)
  preserve                 = try(each.value.preserve, true)
  service_account_role_arn = try(each.value.service_account_role_arn, null)
  tags                     = var.tags
  depends_on               = [module.cert_manager.name, var.cluster_version]
}

resource "helm_release" "this" {
  for_each = var.helm_releases

  name             = try(each.value.name, each.key)
  namespace        = try(each.value.namespace, null)
  create_namespace = try(each.value.create_namespace, null)
  chart            = each.value.chart
  version          = try(each.value.chart_version, null)
  repository       = try(each.value.repository, null)
  values           = try(each.value.values, [])
  set              = try(each.value.set, [])
  wait             = try(each.value.wait, false)
  depends_on       = [aws_eks_addon.this]
}

output "eks_addons" { value = aws_eks_addon.this }
output "helm_releases" { value = helm_release.this }
