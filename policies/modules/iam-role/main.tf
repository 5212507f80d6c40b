# The role's outputs never lead to its policies.

variable "create" { default = true }
variable "name" { default = null }
variable "use_name_prefix" { default = true }
variable "path" { default = null }
variable "permissions_boundary" { default = null }
variable "policies" { default = {} }
variable "create_inline_policy" { default = false }
variable "source_inline_policy_documents" { default = [] }
variable "override_inline_policy_documents" { default = [] }
variable "inline_policy_permissions" { default = null }
variable "trust_policy_permissions" { default = null }
variable "oidc_provider_urls" { default = [] }
variable "create_instance_profile" { default = false }
variable "tags" { default = {} }

locals {
  name   = var.use_name_prefix ? null : var.name
  prefix = var.use_name_prefix ? "${var.name}-" : null
}

resource "aws_iam_role" "this" {
  count = var.create ? 1 : 0

  name                  = local.name
  name_prefix           = local.prefix
  path                  = var.path
  permissions_boundary  = var.permissions_boundary
  force_detach_policies = true
  tags                  = var.tags
  depends_on            = [var.trust_policy_permissions, var.oidc_provider_urls]
}

resource "aws_iam_role_policy_attachment" "this" {
  for_each = { for key, arn in var.policies : key => arn if var.create }

  role       = aws_iam_role.this[0].name
  policy_arn = each.value
}

data "aws_iam_policy_document" "inline" {
  count = var.create && var.create_inline_policy ? 1 : 0

  source_policy_documents   = var.source_inline_policy_documents
  override_policy_documents = var.override_inline_policy_documents

  dynamic "statement" {
    for_each = coalesce(var.inline_policy_permissions, {})
    content {
      effect    = try(statement.value.effect, "Allow")
      actions   = try(statement.value.actions, null)
      resources = try(statement.value.resources, null)
    }
  }
}

resource "aws_iam_role_policy" "inline" {
  count = var.create && var.create_inline_policy ? 1 : 0

  name        = local.name
  name_prefix = local.prefix
  role        = aws_iam_role.this[0].name
  policy      = data.aws_iam_policy_document.inline[0].json
}

resource "aws_iam_instance_profile" "this" {
  count = var.create && var.create_instance_profile ? 1 : 0

  name        = local.name
  name_prefix = local.prefix
  path        = var.path
  role        = aws_iam_role.this[0].name

  lifecycle { create_before_destroy = true }
}

output "arn" { value = try(aws_iam_role.this[0].arn, null) }
output "name" { value = try(aws_iam_role.this[0].name, null) }
output "unique_id" { value = try(aws_iam_role.this[0].unique_id, null) }
output "instance_profile_arn" { value = try(aws_iam_instance_profile.this[0].arn, null) }
output "instance_profile_name" { value = try(aws_iam_instance_profile.this[0].name, null) }
