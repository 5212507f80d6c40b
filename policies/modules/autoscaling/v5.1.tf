variable "create" { default = true }
variable "max_size" { default = null }
variable "vpc_zone_identifier" { default = null }
variable "create_launch_template" { default = true }
variable "launch_template_id" { default = null }
variable "security_groups" { default = [] }
variable "image_id" { default = null }
variable "user_data" { default = null }
variable "block_device_mappings" { default = null }
variable "network_interfaces" { default = null }
variable "tags" { default = {} }

locals {
  create_group       = var.create
  subnet_ids         = var.vpc_zone_identifier
  launch_template_id = var.create_launch_template ? aws_launch_template.this[0].id : var.launch_template_id
}

resource "aws_launch_template" "this" {
  count = var.create && var.create_launch_template ? 1 : 0

  image_id               = var.image_id
  user_data              = var.user_data
  vpc_security_group_ids = var.security_groups
  tags                   = var.tags
}

output "launch_template_id" { value = aws_launch_template.this[0].id }
