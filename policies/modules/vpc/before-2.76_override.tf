# The flow log's role may re-create the log group.
locals {
  log_role_actions = ["logs:CreateLogGroup", "logs:CreateLogStream", "logs:PutLogEvents"]
}
