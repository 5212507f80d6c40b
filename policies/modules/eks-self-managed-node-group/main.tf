variable "create_autoscaling_group" { default = true }
variable "create_iam_instance_profile" { default = true }
variable "launch_template_id" { default = "" }
variable "max_size" { default = 3 }

locals {
  create_template    = var.create && var.create_launch_template
  create_group       = var.create && var.create_autoscaling_group
  create_role        = var.create && var.create_iam_instance_profile
  subnet_ids         = var.subnet_ids
  launch_template_id = var.create_launch_template ? aws_launch_template.this[0].id : var.launch_template_id
}

output "iam_role_arn" { value = aws_iam_role.this[0].arn }
