# The charts that rules know by name. Each has its own call, because none has an edge to another.

variable "external_dns_route53_zone_arns" { default = [] }
variable "cert_manager_route53_hosted_zone_arns" { default = ["arn:aws:route53:::hostedzone/*"] }

locals {
  role_annotation             = ["serviceAccount.annotations.eks\\.amazonaws\\.com/role-arn"]
  load_balancer_chart_version = "1.7.1"

  # Makes the call attach a policy where no rule reads the statements.
  some_policy = jsonencode({ Statement = [] })
}

variable "enable_aws_load_balancer_controller" { default = false }
variable "aws_load_balancer_controller" { default = {} }
output "aws_load_balancer_controller" { value = module.aws_load_balancer_controller }

module "aws_load_balancer_controller" {
  source  = "aws-ia/eks-blueprints-addon/aws"
  version = "1.1.1"

  create         = var.enable_aws_load_balancer_controller
  create_release = var.create_kubernetes_resources
  name           = try(var.aws_load_balancer_controller.name, "aws-load-balancer-controller")
  chart          = try(var.aws_load_balancer_controller.chart, "aws-load-balancer-controller")
  namespace      = try(var.aws_load_balancer_controller.namespace, "kube-system")
  values         = try(var.aws_load_balancer_controller.values, [])
  set            = try(var.aws_load_balancer_controller.set, [])
  wait           = try(var.aws_load_balancer_controller.wait, false)
  chart_version  = try(var.aws_load_balancer_controller.chart_version, local.load_balancer_chart_version)

  create_role             = try(var.aws_load_balancer_controller.create_role, true)
  set_irsa_names          = local.role_annotation
  oidc_providers          = local.oidc_providers
  role_policies           = try(var.aws_load_balancer_controller.role_policies, {})
  source_policy_documents = [local.some_policy]
}

variable "enable_ingress_nginx" { default = false }
variable "ingress_nginx" { default = {} }
output "ingress_nginx" { value = module.ingress_nginx }

module "ingress_nginx" {
  source  = "aws-ia/eks-blueprints-addon/aws"
  version = "1.1.1"

  create         = var.enable_ingress_nginx
  create_release = var.create_kubernetes_resources
  name           = try(var.ingress_nginx.name, "ingress-nginx")
  chart          = try(var.ingress_nginx.chart, "ingress-nginx")
  namespace      = try(var.ingress_nginx.namespace, "ingress-nginx")
  values         = try(var.ingress_nginx.values, [])
  set            = try(var.ingress_nginx.set, [])
  wait           = try(var.ingress_nginx.wait, false)
}

variable "enable_karpenter" { default = false }
variable "karpenter" { default = {} }

module "karpenter" {
  source  = "aws-ia/eks-blueprints-addon/aws"
  version = "1.1.1"

  create         = var.enable_karpenter
  create_release = var.create_kubernetes_resources
  name           = try(var.karpenter.name, "karpenter")
  chart          = try(var.karpenter.chart, "karpenter")
  namespace      = try(var.karpenter.namespace, "karpenter")
  values         = try(var.karpenter.values, [])
  set            = try(var.karpenter.set, [])
  wait           = try(var.karpenter.wait, false)

  create_role             = try(var.karpenter.create_role, true)
  set_irsa_names          = local.role_annotation
  oidc_providers          = local.oidc_providers
  role_policies           = try(var.karpenter.role_policies, {})
  source_policy_documents = [local.some_policy]
}

variable "enable_argocd" { default = false }
variable "argocd" { default = {} }
output "argocd" { value = module.argocd }

module "argocd" {
  source  = "aws-ia/eks-blueprints-addon/aws"
  version = "1.1.1"

  create         = var.enable_argocd
  create_release = var.create_kubernetes_resources
  name           = try(var.argocd.name, "argo-cd")
  chart          = try(var.argocd.chart, "argo-cd")
  namespace      = try(var.argocd.namespace, "argocd")
  values         = try(var.argocd.values, [])
  set            = try(var.argocd.set, [])
  wait           = try(var.argocd.wait, false)
}

variable "enable_external_secrets" { default = false }
variable "external_secrets" { default = {} }
output "external_secrets" { value = module.external_secrets }

module "external_secrets" {
  source  = "aws-ia/eks-blueprints-addon/aws"
  version = "1.1.1"

  create         = var.enable_external_secrets
  create_release = var.create_kubernetes_resources
  name           = try(var.external_secrets.name, "external-secrets")
  chart          = try(var.external_secrets.chart, "external-secrets")
  namespace      = try(var.external_secrets.namespace, "external-secrets")
  values         = try(var.external_secrets.values, [])
  set            = try(var.external_secrets.set, [])
  wait           = try(var.external_secrets.wait, false)

  create_role             = try(var.external_secrets.create_role, true)
  set_irsa_names          = local.role_annotation
  oidc_providers          = local.oidc_providers
  role_policies           = try(var.external_secrets.role_policies, {})
  source_policy_documents = [local.some_policy]
}

variable "enable_external_dns" { default = false }
variable "external_dns" { default = {} }
output "external_dns" { value = module.external_dns }

module "external_dns" {
  source  = "aws-ia/eks-blueprints-addon/aws"
  version = "1.1.1"

  create         = var.enable_external_dns
  create_release = var.create_kubernetes_resources
  name           = try(var.external_dns.name, "external-dns")
  chart          = try(var.external_dns.chart, "external-dns")
  namespace      = try(var.external_dns.namespace, "external-dns")
  values         = try(var.external_dns.values, [])
  set            = try(var.external_dns.set, [])
  wait           = try(var.external_dns.wait, false)

  create_role             = try(var.external_dns.create_role, true) && length(var.external_dns_route53_zone_arns) > 0
  set_irsa_names          = local.role_annotation
  oidc_providers          = local.oidc_providers
  role_policies           = try(var.external_dns.role_policies, {})
  source_policy_documents = [data.aws_iam_policy_document.external_dns[0].json]
}

data "aws_iam_policy_document" "external_dns" {
  count = var.enable_external_dns ? 1 : 0

  statement {
    actions   = ["route53:ChangeResourceRecordSets"]
    resources = var.external_dns_route53_zone_arns
  }
}

variable "enable_cert_manager" { default = false }
variable "cert_manager" { default = {} }
output "cert_manager" { value = module.cert_manager }

module "cert_manager" {
  source  = "aws-ia/eks-blueprints-addon/aws"
  version = "1.1.1"

  create         = var.enable_cert_manager
  create_release = var.create_kubernetes_resources
  name           = try(var.cert_manager.name, "cert-manager")
  chart          = try(var.cert_manager.chart, "cert-manager")
  namespace      = try(var.cert_manager.namespace, "cert-manager")
  values         = try(var.cert_manager.values, [])
  set            = try(var.cert_manager.set, [])
  wait           = try(var.cert_manager.wait, false)

  create_role             = try(var.cert_manager.create_role, true)
  set_irsa_names          = local.role_annotation
  oidc_providers          = local.oidc_providers
  role_policies           = try(var.cert_manager.role_policies, {})
  source_policy_documents = [data.aws_iam_policy_document.cert_manager[0].json]
}

data "aws_iam_policy_document" "cert_manager" {
  count = var.enable_cert_manager ? 1 : 0

  statement {
    actions   = ["route53:ChangeResourceRecordSets"]
    resources = var.cert_manager_route53_hosted_zone_arns
  }
}

resource "aws_iam_role" "karpenter" {
  count = var.enable_karpenter ? 1 : 0

  name_prefix = "karpenter-${var.cluster_name}"
}

output "karpenter" {
  value = merge(module.karpenter, {
    node_iam_role_arn  = aws_iam_role.karpenter[0].arn
    node_iam_role_name = aws_iam_role.karpenter[0].name
  })
}
