variable "enable_flow_log" { default = false }
variable "flow_log_destination_type" { default = "cloud-watch-logs" }
variable "flow_log_destination_arn" { default = "" }
variable "create_flow_log_cloudwatch_log_group" { default = false }
variable "create_flow_log_cloudwatch_iam_role" { default = false }
variable "flow_log_cloudwatch_iam_role_arn" { default = "" }
variable "flow_log_cloudwatch_log_group_skip_destroy" { default = false }

locals {
  logs_to_cloudwatch = var.create_vpc && var.enable_flow_log && var.flow_log_destination_type != "s3"
  create_log_group   = local.logs_to_cloudwatch && var.create_flow_log_cloudwatch_log_group
  create_log_role    = local.logs_to_cloudwatch && var.create_flow_log_cloudwatch_iam_role
  log_role_actions   = ["logs:CreateLogStream", "logs:PutLogEvents"]
}

resource "aws_flow_log" "this" {
  count = var.create_vpc && var.enable_flow_log ? 1 : 0

  vpc_id               = aws_vpc.this[0].id
  log_destination_type = var.flow_log_destination_type
  log_destination      = local.create_log_group ? aws_cloudwatch_log_group.flow_log[0].arn : var.flow_log_destination_arn
  iam_role_arn         = local.create_log_role ? aws_iam_role.vpc_flow_log_cloudwatch[0].arn : var.flow_log_cloudwatch_iam_role_arn
}

resource "aws_cloudwatch_log_group" "flow_log" {
  count = local.create_log_group ? 1 : 0

  name         = "/aws/vpc-flow-log/${aws_vpc.this[0].id}"
  skip_destroy = var.flow_log_cloudwatch_log_group_skip_destroy
}

resource "aws_iam_role" "vpc_flow_log_cloudwatch" {
  count = local.create_log_role ? 1 : 0

  tags = var.tags
}

resource "aws_iam_policy" "vpc_flow_log_cloudwatch" {
  count = local.create_log_role ? 1 : 0

  policy = jsonencode({ Statement = [{ Effect = "Allow", Action = local.log_role_actions, Resource = "*" }] })
}

resource "aws_iam_role_policy_attachment" "vpc_flow_log_cloudwatch" {
  count = local.create_log_role ? 1 : 0

  role       = aws_iam_role.vpc_flow_log_cloudwatch[0].name
  policy_arn = aws_iam_policy.vpc_flow_log_cloudwatch[0].arn
}

output "vpc_flow_log_id" { value = aws_flow_log.this[0].id }
