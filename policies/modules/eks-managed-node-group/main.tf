variable "cluster_version" { default = null }
variable "create_iam_role" { default = true }
variable "iam_role_arn" { default = null }
variable "use_custom_launch_template" { default = true }
variable "launch_template_id" { default = "" }

locals {
  create_template = var.create && var.create_launch_template && var.use_custom_launch_template
  create_role     = var.create && var.create_iam_role
  role_arn        = var.create_iam_role ? aws_iam_role.this[0].arn : var.iam_role_arn
}

resource "aws_eks_node_group" "this" {
  count = var.create ? 1 : 0

  cluster_name  = var.cluster_name
  version       = var.cluster_version
  node_role_arn = local.role_arn
  subnet_ids    = var.subnet_ids

  launch_template {
    id = var.create_launch_template ? aws_launch_template.this[0].id : var.launch_template_id
  }

  lifecycle {
    create_before_destroy = true
  }
}

output "iam_role_arn" { value = local.role_arn }
output "node_group_id" { value = aws_eks_node_group.this[0].id }
output "node_group_arn" { value = aws_eks_node_group.this[0].arn }
output "node_group_status" { value = aws_eks_node_group.this[0].status }
output "node_group_resources" { value = aws_eks_node_group.this[0].resources }
output "node_group_autoscaling_group_names" { value = aws_eks_node_group.this[0].resources[0].autoscaling_groups[*].name }
