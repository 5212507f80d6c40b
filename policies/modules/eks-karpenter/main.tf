# IAM and a queue, not the controller. No output leads to an attachment or to the pod identity association.

variable "create" { default = true }
variable "cluster_name" {}
variable "create_iam_role" { default = true }
variable "iam_role_policies" { default = {} }
variable "irsa_oidc_provider_arn" { default = "" }
variable "enable_pod_identity" { default = true }
variable "create_pod_identity_association" { default = false }
variable "namespace" { default = "kube-system" }
variable "service_account" { default = "karpenter" }
variable "enable_spot_termination" { default = true }
variable "create_node_iam_role" { default = true }
variable "node_iam_role_arn" { default = null }
variable "node_iam_role_additional_policies" { default = {} }
variable "create_access_entry" { default = true }
variable "create_instance_profile" { default = false }
variable "tags" { default = {} }

locals {
  create_role      = var.create && var.create_iam_role
  create_node_role = var.create && var.create_node_iam_role
  node_role_arn    = var.create_node_iam_role ? aws_iam_role.node[0].arn : var.node_iam_role_arn
}

resource "aws_iam_role" "controller" {
  count = local.create_role ? 1 : 0

  tags       = var.tags
  depends_on = [var.irsa_oidc_provider_arn]
}

resource "aws_iam_policy" "controller" {
  count = local.create_role ? 1 : 0

  depends_on = [aws_sqs_queue.this, local.node_role_arn, var.cluster_name]
}

resource "aws_iam_role_policy_attachment" "controller" {
  count = local.create_role ? 1 : 0

  role       = aws_iam_role.controller[0].name
  policy_arn = aws_iam_policy.controller[0].arn
}

resource "aws_iam_role_policy_attachment" "controller_additional" {
  for_each = { for key, arn in var.iam_role_policies : key => arn if local.create_role }

  role       = aws_iam_role.controller[0].name
  policy_arn = each.value
}

resource "aws_eks_pod_identity_association" "karpenter" {
  count = local.create_role && var.enable_pod_identity && var.create_pod_identity_association ? 1 : 0

  cluster_name    = var.cluster_name
  namespace       = var.namespace
  service_account = var.service_account
  role_arn        = aws_iam_role.controller[0].arn
}

resource "aws_sqs_queue" "this" {
  count = var.create && var.enable_spot_termination ? 1 : 0

  depends_on = [var.cluster_name, var.tags]
}

resource "aws_iam_role" "node" {
  count = local.create_node_role ? 1 : 0

  depends_on = [var.cluster_name, var.tags]
}

resource "aws_iam_role_policy_attachment" "node_additional" {
  for_each = { for key, arn in var.node_iam_role_additional_policies : key => arn if local.create_node_role }

  role       = aws_iam_role.node[0].name
  policy_arn = each.value
}

resource "aws_eks_access_entry" "node" {
  count = var.create && var.create_access_entry ? 1 : 0

  cluster_name  = var.cluster_name
  principal_arn = local.node_role_arn
  type          = "EC2_LINUX"
}

resource "aws_iam_instance_profile" "this" {
  count = var.create && var.create_instance_profile ? 1 : 0

  depends_on = [local.node_role_arn]
}

output "iam_role_arn" { value = aws_iam_role.controller[0].arn }
output "iam_role_name" { value = aws_iam_role.controller[0].name }
output "node_iam_role_arn" { value = local.node_role_arn }
output "node_iam_role_name" { value = aws_iam_role.node[0].name }
output "node_access_entry_arn" { value = aws_eks_access_entry.node[0].access_entry_arn }
output "instance_profile_name" { value = aws_iam_instance_profile.this[0].name }
output "queue_name" { value = aws_sqs_queue.this[0].name }
output "queue_arn" { value = aws_sqs_queue.this[0].arn }
output "queue_url" { value = aws_sqs_queue.this[0].url }
output "namespace" { value = var.namespace }
output "service_account" { value = var.service_account }
