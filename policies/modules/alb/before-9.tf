variable "create_lb" { default = true }
variable "enable_deletion_protection" { default = false }
variable "https_listeners" { default = [] }
variable "target_groups" { default = [] }

locals {
  create = var.create_lb
}

resource "aws_lb_listener" "frontend_https" {
  count = local.create ? length(var.https_listeners) : 0

  load_balancer_arn = aws_lb.this[0].arn
  certificate_arn   = var.https_listeners[count.index].certificate_arn
  depends_on        = [aws_lb_target_group.main]
}

resource "aws_lb_target_group" "main" {
  count = local.create ? length(var.target_groups) : 0

  vpc_id = var.vpc_id

  lifecycle {
    create_before_destroy = true
  }
}

output "lb_id" { value = aws_lb.this[0].id }
output "lb_arn" { value = aws_lb.this[0].arn }
output "lb_dns_name" { value = aws_lb.this[0].dns_name }
output "lb_zone_id" { value = aws_lb.this[0].zone_id }
output "https_listener_arns" { value = aws_lb_listener.frontend_https[*].arn }
output "target_group_arns" { value = aws_lb_target_group.main[*].arn }
