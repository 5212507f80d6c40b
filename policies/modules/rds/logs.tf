# Exported logs, for an instance or an Aurora cluster. The stand-in that includes this file sets the locals.

variable "enabled_cloudwatch_logs_exports" { default = [] }
variable "create_cloudwatch_log_group" { default = false }
variable "cloudwatch_log_group_skip_destroy" { default = null }

resource "aws_cloudwatch_log_group" "this" {
  for_each = toset([for log in var.enabled_cloudwatch_logs_exports : log if var.create_cloudwatch_log_group && local.has_fixed_name])

  name         = "${local.log_group_prefix}/${each.value}"
  skip_destroy = var.cloudwatch_log_group_skip_destroy
}
