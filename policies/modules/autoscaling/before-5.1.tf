variable "create_asg" { default = true }
variable "max_size" { default = null }
variable "vpc_zone_identifier" { default = null }

locals {
  create_group       = var.create_asg
  subnet_ids         = var.vpc_zone_identifier
  launch_template_id = null
}

output "this_autoscaling_group_id" { value = aws_autoscaling_group.this[0].id }
output "this_autoscaling_group_arn" { value = aws_autoscaling_group.this[0].arn }
output "this_autoscaling_group_name" { value = aws_autoscaling_group.this[0].name }
