variable "alias" { default = "" }
variable "policy" { default = "" }
variable "deletion_window_in_days" { default = 10 }
variable "key_usage" { default = "ENCRYPT_DECRYPT" }
variable "customer_master_key_spec" { default = "SYMMETRIC_DEFAULT" }
variable "multi_region" { default = false }

resource "aws_kms_key" "default" {
  count = module.this.enabled ? 1 : 0

  key_usage                = var.key_usage
  customer_master_key_spec = var.customer_master_key_spec
  multi_region             = var.multi_region
  deletion_window_in_days  = var.deletion_window_in_days
  policy                   = var.policy
  tags                     = module.this.tags
}

resource "aws_kms_alias" "default" {
  count = module.this.enabled ? 1 : 0

  name          = var.alias != "" && var.alias != null ? var.alias : "alias/${module.this.id}"
  target_key_id = aws_kms_key.default[0].id
}

output "key_arn" { value = try(aws_kms_key.default[0].arn, "") }
output "key_id" { value = try(aws_kms_key.default[0].key_id, "") }
output "alias_arn" { value = try(aws_kms_alias.default[0].arn, "") }
output "alias_name" { value = try(aws_kms_alias.default[0].name, "") }
