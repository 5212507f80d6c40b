variable "create" { default = true }
variable "enable_deletion_protection" { default = true }

variable "listeners" {
  default  = {}
  nullable = false
}

variable "target_groups" {
  default  = {}
  nullable = false
}

locals {
  create = var.create
}

resource "aws_lb_listener" "this" {
  for_each = { for key, listener in var.listeners : key => listener if local.create }

  load_balancer_arn = aws_lb.this[0].arn
  certificate_arn   = try(each.value.certificate_arn, null)
  depends_on        = [aws_lb_target_group.this]
}

resource "aws_lb_target_group" "this" {
  for_each = { for key, group in var.target_groups : key => group if local.create }

  vpc_id = try(each.value.vpc_id, var.vpc_id)

  lifecycle {
    create_before_destroy = true
  }
}

output "id" { value = aws_lb.this[0].id }
output "arn" { value = aws_lb.this[0].arn }
output "arn_suffix" { value = aws_lb.this[0].arn_suffix }
output "dns_name" { value = aws_lb.this[0].dns_name }
output "zone_id" { value = aws_lb.this[0].zone_id }
output "listeners" { value = aws_lb_listener.this }
output "target_groups" { value = aws_lb_target_group.this }
