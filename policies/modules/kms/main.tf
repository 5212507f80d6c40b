variable "create" { default = true }
variable "create_external" { default = false }
variable "create_replica" { default = false }
variable "create_replica_external" { default = false }
variable "region" { default = null }
variable "key_usage" { default = null }
variable "customer_master_key_spec" { default = null }
variable "custom_key_store_id" { default = null }
variable "multi_region" { default = false }
variable "primary_key_arn" { default = null }
variable "primary_external_key_arn" { default = null }
variable "deletion_window_in_days" { default = null }
variable "policy" { default = null }
variable "key_owners" { default = [] }
variable "key_administrators" { default = [] }
variable "key_users" { default = [] }
variable "key_service_roles_for_autoscaling" { default = [] }
variable "aliases" { default = [] }
variable "computed_aliases" { default = {} }
variable "aliases_use_name_prefix" { default = false }
variable "tags" { default = {} }

locals {
  # Two kinds at once make no key.
  kinds      = length([for wanted in [var.create_external, var.create_replica, var.create_replica_external] : wanted if wanted])
  principals = [var.key_owners, var.key_administrators, var.key_users, var.key_service_roles_for_autoscaling]
  key_id     = try(aws_kms_key.this[0].key_id, aws_kms_external_key.this[0].id, aws_kms_replica_key.this[0].key_id, aws_kms_replica_external_key.this[0].key_id, null)
  aliases    = merge({ for name in var.aliases : name => name }, { for key, alias in var.computed_aliases : key => alias.name })
}

resource "aws_kms_key" "this" {
  count = var.create && local.kinds == 0 ? 1 : 0

  key_usage                = var.key_usage
  customer_master_key_spec = var.customer_master_key_spec
  custom_key_store_id      = var.custom_key_store_id
  multi_region             = var.multi_region
  region                   = var.region
  deletion_window_in_days  = var.deletion_window_in_days
  policy                   = var.policy
  tags                     = var.tags
  depends_on               = [local.principals]
}

resource "aws_kms_external_key" "this" {
  count = var.create && var.create_external && local.kinds == 1 ? 1 : 0

  key_usage               = var.key_usage
  multi_region            = var.multi_region
  region                  = var.region
  deletion_window_in_days = var.deletion_window_in_days
  policy                  = var.policy
  tags                    = var.tags
  depends_on              = [local.principals]
}

resource "aws_kms_replica_key" "this" {
  count = var.create && var.create_replica && local.kinds == 1 ? 1 : 0

  primary_key_arn         = var.primary_key_arn
  region                  = var.region
  deletion_window_in_days = var.deletion_window_in_days
  policy                  = var.policy
  tags                    = var.tags
  depends_on              = [local.principals]
}

resource "aws_kms_replica_external_key" "this" {
  count = var.create && var.create_replica_external && local.kinds == 1 ? 1 : 0

  primary_key_arn         = var.primary_external_key_arn
  region                  = var.region
  deletion_window_in_days = var.deletion_window_in_days
  policy                  = var.policy
  tags                    = var.tags
  depends_on              = [local.principals]
}

resource "aws_kms_alias" "this" {
  for_each = { for key, name in local.aliases : key => name if var.create }

  name          = var.aliases_use_name_prefix ? null : "alias/${each.value}"
  name_prefix   = var.aliases_use_name_prefix ? "alias/${each.value}-" : null
  region        = var.region
  target_key_id = local.key_id
}

output "key_id" { value = local.key_id }
output "key_arn" { value = try(aws_kms_key.this[0].arn, aws_kms_external_key.this[0].arn, aws_kms_replica_key.this[0].arn, aws_kms_replica_external_key.this[0].arn, null) }
output "aliases" { value = aws_kms_alias.this }
