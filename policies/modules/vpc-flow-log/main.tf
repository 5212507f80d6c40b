variable "create" { default = true }
variable "vpc_id" { default = null }
variable "subnet_id" { default = null }
variable "log_destination_type" { default = "cloud-watch-logs" }
variable "log_destination" { default = null }
variable "create_cloudwatch_log_group" { default = true }
variable "create_iam_role" { default = true }
variable "iam_role_arn" { default = null }

locals {
  create_group = var.create && var.create_cloudwatch_log_group && var.log_destination_type == "cloud-watch-logs"
  create_role  = var.create && var.create_iam_role && var.log_destination_type != "s3"
  destination  = local.create_group ? aws_cloudwatch_log_group.this[0].arn : var.log_destination
}

resource "aws_flow_log" "this" {
  count = var.create ? 1 : 0

  vpc_id               = var.vpc_id
  subnet_id            = var.subnet_id
  log_destination_type = var.log_destination_type
  log_destination      = local.destination
  iam_role_arn         = local.create_role ? aws_iam_role.this[0].arn : var.iam_role_arn
}

resource "aws_cloudwatch_log_group" "this" {
  count = local.create_group ? 1 : 0

  name_prefix = "/aws/flow-log/"
  depends_on  = [var.vpc_id, var.subnet_id]
}

resource "aws_iam_role" "this" {
  count = local.create_role ? 1 : 0

  depends_on = [var.vpc_id, var.subnet_id]
}

output "id" { value = aws_flow_log.this[0].id }
output "arn" { value = aws_flow_log.this[0].arn }
output "cloudwatch_log_group_arn" { value = aws_cloudwatch_log_group.this[0].arn }
output "iam_role_arn" { value = aws_iam_role.this[0].arn }
