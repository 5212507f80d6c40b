# The role and launch template of either kind of node group. The group reaches the role's policies through the template.

variable "create" { default = true }
variable "cluster_name" {}
variable "cluster_endpoint" { default = "" }
variable "cluster_auth_base64" { default = "" }
variable "cluster_service_cidr" { default = "" }
variable "cluster_primary_security_group_id" { default = null }
variable "vpc_security_group_ids" { default = [] }
variable "subnet_ids" {}
variable "iam_role_additional_policies" { default = {} }
variable "create_launch_template" { default = true }
variable "block_device_mappings" { default = null }
variable "network_interfaces" { default = null }
variable "tags" { default = {} }

resource "aws_launch_template" "this" {
  count = local.create_template ? 1 : 0

  vpc_security_group_ids = concat([var.cluster_primary_security_group_id], var.vpc_security_group_ids)
  user_data              = "${var.cluster_name} ${var.cluster_endpoint} ${var.cluster_auth_base64} ${var.cluster_service_cidr}"
  tags                   = var.tags
  depends_on             = [aws_iam_role_policy_attachment.this, aws_iam_role_policy_attachment.additional]

  lifecycle {
    create_before_destroy = true
  }
}

resource "aws_iam_role" "this" {
  count = local.create_role ? 1 : 0

  tags = var.tags
}

resource "aws_iam_role_policy_attachment" "this" {
  for_each = toset(local.create_role ? ["AmazonEKSWorkerNodePolicy", "AmazonEKS_CNI_Policy"] : [])

  role       = aws_iam_role.this[0].name
  policy_arn = "arn:aws:iam::aws:policy/${each.key}"
}

resource "aws_iam_role_policy_attachment" "additional" {
  for_each = { for key, arn in var.iam_role_additional_policies : key => arn if local.create_role }

  role       = aws_iam_role.this[0].name
  policy_arn = each.value
}

output "iam_role_name" { value = aws_iam_role.this[0].name }
output "launch_template_id" { value = aws_launch_template.this[0].id }
output "launch_template_name" { value = aws_launch_template.this[0].name }
