variable "create" { default = true }
variable "cluster_name" {}
variable "subnet_ids" { default = [] }
variable "selectors" { default = [] }
variable "create_iam_role" { default = true }
variable "iam_role_arn" { default = null }
variable "tags" { default = {} }

locals {
  role_arn = var.create_iam_role ? aws_iam_role.this[0].arn : var.iam_role_arn
}

resource "aws_eks_fargate_profile" "this" {
  count = var.create ? 1 : 0

  cluster_name           = var.cluster_name
  pod_execution_role_arn = local.role_arn
  subnet_ids             = var.subnet_ids
  depends_on             = [var.selectors]
}

resource "aws_iam_role" "this" {
  count = var.create && var.create_iam_role ? 1 : 0

  tags = var.tags
}

output "iam_role_name" { value = aws_iam_role.this[0].name }
output "iam_role_arn" { value = local.role_arn }
output "fargate_profile_id" { value = aws_eks_fargate_profile.this[0].id }
output "fargate_profile_arn" { value = aws_eks_fargate_profile.this[0].arn }
output "fargate_profile_status" { value = aws_eks_fargate_profile.this[0].status }
output "fargate_profile_pod_execution_role_arn" { value = aws_eks_fargate_profile.this[0].pod_execution_role_arn }
