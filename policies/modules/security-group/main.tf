variable "create" { default = true }
variable "create_sg" { default = true }
variable "name" { default = null }
variable "use_name_prefix" { default = true }
variable "vpc_id" { default = null }
variable "revoke_rules_on_delete" { default = false }
variable "tags" { default = {} }

locals {
  create = var.create && var.create_sg
  id     = var.use_name_prefix ? aws_security_group.this_name_prefix[0].id : aws_security_group.this[0].id
}

resource "aws_security_group" "this" {
  count = local.create && !var.use_name_prefix ? 1 : 0

  name                   = var.name
  vpc_id                 = var.vpc_id
  revoke_rules_on_delete = var.revoke_rules_on_delete
  tags                   = var.tags
}

resource "aws_security_group" "this_name_prefix" {
  count = local.create && var.use_name_prefix ? 1 : 0

  name_prefix            = "${var.name}-"
  vpc_id                 = var.vpc_id
  revoke_rules_on_delete = var.revoke_rules_on_delete

  lifecycle {
    create_before_destroy = true
  }
}

output "security_group_id" { value = local.id }

# Its name before 4.0.0.
output "this_security_group_id" { value = local.id }
