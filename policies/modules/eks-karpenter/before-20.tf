# Here `irsa` is the controller's role and `this` is the nodes' role.

variable "create" { default = true }
variable "cluster_name" {}
variable "create_irsa" { default = true }
variable "irsa_oidc_provider_arn" { default = "" }
variable "create_iam_role" { default = true }
variable "iam_role_arn" { default = null }
variable "create_instance_profile" { default = true }
variable "enable_spot_termination" { default = true }

locals {
  create_irsa   = var.create && var.create_irsa
  node_role_arn = var.create_iam_role ? aws_iam_role.this[0].arn : var.iam_role_arn
}

resource "aws_iam_role" "irsa" {
  count = local.create_irsa ? 1 : 0

  depends_on = [var.cluster_name, var.irsa_oidc_provider_arn]
}

resource "aws_iam_policy" "irsa" {
  count = local.create_irsa ? 1 : 0

  depends_on = [aws_sqs_queue.this, local.node_role_arn]
}

resource "aws_iam_role_policy_attachment" "irsa" {
  count = local.create_irsa ? 1 : 0

  role       = aws_iam_role.irsa[0].name
  policy_arn = aws_iam_policy.irsa[0].arn
}

resource "aws_iam_role" "this" {
  count = var.create && var.create_iam_role ? 1 : 0

  depends_on = [var.cluster_name]
}

resource "aws_iam_instance_profile" "this" {
  count = var.create && var.create_instance_profile ? 1 : 0

  depends_on = [local.node_role_arn]
}

resource "aws_sqs_queue" "this" {
  count = var.create && var.enable_spot_termination ? 1 : 0

  depends_on = [var.cluster_name]
}

output "irsa_arn" { value = aws_iam_role.irsa[0].arn }
output "irsa_name" { value = aws_iam_role.irsa[0].name }
output "role_arn" { value = local.node_role_arn }
output "role_name" { value = aws_iam_role.this[0].name }
output "instance_profile_name" { value = aws_iam_instance_profile.this[0].name }
output "queue_name" { value = aws_sqs_queue.this[0].name }
