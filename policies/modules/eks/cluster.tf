# The control plane from 18.0.0. Inputs that 21.0.0 renamed arrive as locals, from v21.tf or before-21.tf.

variable "create" { default = true }
variable "tags" { default = {} }
variable "vpc_id" { default = null }
variable "subnet_ids" { default = [] }
variable "control_plane_subnet_ids" { default = [] }
variable "create_iam_role" { default = true }
variable "iam_role_arn" { default = null }
variable "iam_role_additional_policies" { default = {} }
variable "create_cloudwatch_log_group" { default = true }
variable "cloudwatch_log_group_kms_key_id" { default = null }
variable "create_kms_key" { default = true }
variable "kms_key_administrators" { default = [] }
variable "kms_key_owners" { default = [] }
variable "kms_key_users" { default = [] }
variable "enable_irsa" { default = true }

locals {
  create_iam_role           = var.create && var.create_iam_role
  cluster_role_arn          = var.create_iam_role ? aws_iam_role.this[0].arn : var.iam_role_arn
  cluster_security_group_id = local.create_security_group ? aws_security_group.cluster[0].id : local.security_group_id

  cluster_rules = merge(
    { ingress_nodes_443 = { type = "ingress", protocol = "tcp", from_port = 443, to_port = 443, source_node_security_group = true } },
    local.security_group_additional_rules,
  )
}

resource "aws_eks_cluster" "this" {
  count = var.create ? 1 : 0

  name                      = local.name
  version                   = local.kubernetes_version
  role_arn                  = local.cluster_role_arn
  enabled_cluster_log_types = local.log_types
  tags                      = var.tags

  vpc_config {
    subnet_ids             = coalescelist(var.control_plane_subnet_ids, var.subnet_ids)
    security_group_ids     = concat([local.cluster_security_group_id], local.additional_security_group_ids)
    endpoint_public_access = local.endpoint_public_access
  }

  compute_config {
    enabled = try(local.compute_config.enabled, false)
  }

  encryption_config {
    provider {
      key_arn = try(aws_kms_key.this[0].arn, local.encryption_config.provider_key_arn, null)
    }
  }

  depends_on = [
    aws_cloudwatch_log_group.this,
    aws_iam_role_policy_attachment.this,
    aws_security_group_rule.cluster,
    aws_security_group_rule.node,
  ]
}

resource "aws_cloudwatch_log_group" "this" {
  count = var.create && var.create_cloudwatch_log_group ? 1 : 0

  name       = "/aws/eks/${local.name}/cluster"
  kms_key_id = var.cloudwatch_log_group_kms_key_id
  tags       = var.tags
}

resource "aws_kms_key" "this" {
  count = var.create && var.create_kms_key ? 1 : 0

  tags       = var.tags
  depends_on = [local.cluster_role_arn, var.kms_key_administrators, var.kms_key_owners, var.kms_key_users]
}

resource "aws_security_group" "cluster" {
  count = var.create && local.create_security_group ? 1 : 0

  vpc_id = var.vpc_id
  tags   = var.tags

  lifecycle {
    create_before_destroy = true
  }
}

resource "aws_security_group_rule" "cluster" {
  for_each = { for key, rule in local.cluster_rules : key => rule if var.create && local.create_security_group }

  security_group_id        = aws_security_group.cluster[0].id
  type                     = each.value.type
  protocol                 = each.value.protocol
  from_port                = each.value.from_port
  to_port                  = each.value.to_port
  cidr_blocks              = try(each.value.cidr_blocks, null)
  source_security_group_id = try(each.value.source_node_security_group, false) ? local.node_security_group_id : try(each.value.source_security_group_id, null)
}

resource "aws_iam_role" "this" {
  count = local.create_iam_role ? 1 : 0

  tags = var.tags
}

resource "aws_iam_role_policy_attachment" "this" {
  count = local.create_iam_role ? 1 : 0

  role       = aws_iam_role.this[0].name
  policy_arn = "arn:aws:iam::aws:policy/AmazonEKSClusterPolicy"
}

resource "aws_iam_role_policy_attachment" "additional" {
  for_each = { for key, arn in var.iam_role_additional_policies : key => arn if local.create_iam_role }

  role       = aws_iam_role.this[0].name
  policy_arn = each.value
}

resource "aws_iam_openid_connect_provider" "oidc_provider" {
  count = var.create && var.enable_irsa ? 1 : 0

  url = aws_eks_cluster.this[0].identity[0].oidc[0].issuer
}
