# What decides whether a group drains. The stand-in that includes this file sets the locals.

variable "protect_from_scale_in" { default = false }
variable "force_delete" { default = null }
variable "suspended_processes" { default = [] }
variable "target_group_arns" { default = [] }
variable "delete_timeout" { default = null }
variable "timeouts" { default = null }

variable "initial_lifecycle_hooks" {
  default  = []
  nullable = false
}

resource "aws_autoscaling_group" "this" {
  count = local.create_group ? 1 : 0

  vpc_zone_identifier   = local.subnet_ids
  max_size              = var.max_size
  protect_from_scale_in = var.protect_from_scale_in
  force_delete          = var.force_delete
  suspended_processes   = var.suspended_processes
  target_group_arns     = var.target_group_arns

  launch_template {
    id = local.launch_template_id
  }

  dynamic "initial_lifecycle_hook" {
    for_each = var.initial_lifecycle_hooks

    content {
      name                 = initial_lifecycle_hook.value.name
      lifecycle_transition = initial_lifecycle_hook.value.lifecycle_transition
      heartbeat_timeout    = try(initial_lifecycle_hook.value.heartbeat_timeout, null)
    }
  }

  timeouts {
    delete = try(var.timeouts.delete, var.delete_timeout)
  }

  lifecycle {
    create_before_destroy = true
  }
}

output "autoscaling_group_id" { value = aws_autoscaling_group.this[0].id }
output "autoscaling_group_arn" { value = aws_autoscaling_group.this[0].arn }
output "autoscaling_group_name" { value = aws_autoscaling_group.this[0].name }
