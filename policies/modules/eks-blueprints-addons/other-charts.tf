# The charts that matter only as workloads, or through the values a caller gives them.

variable "enable_argo_events" { default = false }
variable "argo_events" { default = {} }
variable "enable_argo_rollouts" { default = false }
variable "argo_rollouts" { default = {} }
variable "enable_argo_workflows" { default = false }
variable "argo_workflows" { default = {} }
variable "enable_cluster_proportional_autoscaler" { default = false }
variable "cluster_proportional_autoscaler" { default = {} }
variable "enable_gatekeeper" { default = false }
variable "gatekeeper" { default = {} }
variable "enable_kube_prometheus_stack" { default = false }
variable "kube_prometheus_stack" { default = {} }
variable "enable_metrics_server" { default = false }
variable "metrics_server" { default = {} }
variable "enable_secrets_store_csi_driver" { default = false }
variable "secrets_store_csi_driver" { default = {} }
variable "enable_secrets_store_csi_driver_provider_aws" { default = false }
variable "secrets_store_csi_driver_provider_aws" { default = {} }
variable "enable_vpa" { default = false }
variable "vpa" { default = {} }
variable "enable_aws_cloudwatch_metrics" { default = false }
variable "aws_cloudwatch_metrics" { default = {} }
variable "enable_aws_efs_csi_driver" { default = false }
variable "aws_efs_csi_driver" { default = {} }
variable "enable_aws_for_fluentbit" { default = false }
variable "aws_for_fluentbit" { default = {} }
variable "enable_aws_fsx_csi_driver" { default = false }
variable "aws_fsx_csi_driver" { default = {} }
variable "enable_aws_gateway_api_controller" { default = false }
variable "aws_gateway_api_controller" { default = {} }
variable "enable_aws_node_termination_handler" { default = false }
variable "aws_node_termination_handler" { default = {} }
variable "enable_aws_privateca_issuer" { default = false }
variable "aws_privateca_issuer" { default = {} }
variable "enable_cluster_autoscaler" { default = false }
variable "cluster_autoscaler" { default = {} }
variable "enable_velero" { default = false }
variable "velero" { default = {} }

locals {
  charts = {
    argo-events                           = { enabled = var.enable_argo_events, settings = var.argo_events }
    argo-rollouts                         = { enabled = var.enable_argo_rollouts, settings = var.argo_rollouts }
    argo-workflows                        = { enabled = var.enable_argo_workflows, settings = var.argo_workflows }
    cluster-proportional-autoscaler       = { enabled = var.enable_cluster_proportional_autoscaler, settings = var.cluster_proportional_autoscaler }
    gatekeeper                            = { enabled = var.enable_gatekeeper, settings = var.gatekeeper }
    kube-prometheus-stack                 = { enabled = var.enable_kube_prometheus_stack, settings = var.kube_prometheus_stack }
    metrics-server                        = { enabled = var.enable_metrics_server, settings = var.metrics_server }
    secrets-store-csi-driver              = { enabled = var.enable_secrets_store_csi_driver, settings = var.secrets_store_csi_driver }
    secrets-store-csi-driver-provider-aws = { enabled = var.enable_secrets_store_csi_driver_provider_aws, settings = var.secrets_store_csi_driver_provider_aws }
    vpa                                   = { enabled = var.enable_vpa, settings = var.vpa }
  }

  charts_with_role = {
    aws-cloudwatch-metrics       = { enabled = var.enable_aws_cloudwatch_metrics, settings = var.aws_cloudwatch_metrics }
    aws-efs-csi-driver           = { enabled = var.enable_aws_efs_csi_driver, settings = var.aws_efs_csi_driver }
    aws-for-fluent-bit           = { enabled = var.enable_aws_for_fluentbit, settings = var.aws_for_fluentbit }
    aws-fsx-csi-driver           = { enabled = var.enable_aws_fsx_csi_driver, settings = var.aws_fsx_csi_driver }
    aws-gateway-controller-chart = { enabled = var.enable_aws_gateway_api_controller, settings = var.aws_gateway_api_controller }
    aws-node-termination-handler = { enabled = var.enable_aws_node_termination_handler, settings = var.aws_node_termination_handler }
    aws-privateca-issuer         = { enabled = var.enable_aws_privateca_issuer, settings = var.aws_privateca_issuer }
    cluster-autoscaler           = { enabled = var.enable_cluster_autoscaler, settings = var.cluster_autoscaler }
    velero                       = { enabled = var.enable_velero, settings = var.velero }
  }
}

module "charts" {
  source   = "aws-ia/eks-blueprints-addon/aws"
  version  = "1.1.1"
  for_each = { for chart, addon in local.charts : chart => addon.settings if addon.enabled }

  create_release = var.create_kubernetes_resources
  chart          = try(each.value.chart, each.key)
  namespace      = try(each.value.namespace, each.key)
  values         = try(each.value.values, [])
  set            = try(each.value.set, [])
  wait           = try(each.value.wait, false)
}

module "charts_with_role" {
  source   = "aws-ia/eks-blueprints-addon/aws"
  version  = "1.1.1"
  for_each = { for chart, addon in local.charts_with_role : chart => addon.settings if addon.enabled }

  create_release = var.create_kubernetes_resources
  chart          = try(each.value.chart, each.key)
  namespace      = try(each.value.namespace, each.key)
  values         = try(each.value.values, [])
  set            = try(each.value.set, [])
  wait           = try(each.value.wait, false)
  create_role    = try(each.value.create_role, true)
  oidc_providers = local.oidc_providers
}
