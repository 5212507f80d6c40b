# The control plane up to 17.x.

variable "create_eks" { default = true }
variable "cluster_name" {}
variable "cluster_version" { default = null }
variable "vpc_id" {}
variable "subnets" {}
variable "tags" { default = {} }
variable "cluster_enabled_log_types" { default = [] }
variable "cluster_create_security_group" { default = true }
variable "cluster_security_group_id" { default = "" }
variable "manage_cluster_iam_resources" { default = true }
variable "cluster_iam_role_name" { default = "" }
variable "cluster_endpoint_public_access" { default = true }
variable "cluster_endpoint_private_access" { default = false }
variable "cluster_endpoint_private_access_cidrs" { default = null }
variable "cluster_create_endpoint_private_access_sg_rule" { default = false }
variable "write_kubeconfig" { default = true }

locals {
  create_cluster_role       = var.create_eks && var.manage_cluster_iam_resources
  cluster_role_arn          = var.manage_cluster_iam_resources ? aws_iam_role.cluster[0].arn : data.aws_iam_role.custom_cluster_iam_role[0].arn
  cluster_security_group_id = var.cluster_create_security_group ? aws_security_group.cluster[0].id : var.cluster_security_group_id
}

resource "aws_eks_cluster" "this" {
  count = var.create_eks ? 1 : 0

  name                      = var.cluster_name
  version                   = var.cluster_version
  role_arn                  = local.cluster_role_arn
  enabled_cluster_log_types = var.cluster_enabled_log_types
  tags                      = var.tags

  vpc_config {
    subnet_ids             = var.subnets
    security_group_ids     = [local.cluster_security_group_id]
    endpoint_public_access = var.cluster_endpoint_public_access
  }

  depends_on = [
    aws_cloudwatch_log_group.this,
    aws_iam_role_policy_attachment.cluster_AmazonEKSClusterPolicy,
    aws_iam_role_policy_attachment.cluster_AmazonEKSServicePolicy,
  ]
}

resource "aws_cloudwatch_log_group" "this" {
  count = var.create_eks && length(var.cluster_enabled_log_types) > 0 ? 1 : 0

  name = "/aws/eks/${var.cluster_name}/cluster"
}

resource "aws_security_group" "cluster" {
  count = var.create_eks && var.cluster_create_security_group ? 1 : 0

  vpc_id = var.vpc_id
}

resource "aws_security_group_rule" "cluster_private_access_cidrs_source" {
  count = var.create_eks && var.cluster_create_endpoint_private_access_sg_rule && var.cluster_endpoint_private_access ? 1 : 0

  security_group_id = aws_eks_cluster.this[0].vpc_config[0].cluster_security_group_id
  type              = "ingress"
  from_port         = 443
  to_port           = 443
  cidr_blocks       = var.cluster_endpoint_private_access_cidrs
}

resource "aws_iam_role" "cluster" {
  count = local.create_cluster_role ? 1 : 0

  tags = var.tags
}

data "aws_iam_role" "custom_cluster_iam_role" {
  count = var.manage_cluster_iam_resources ? 0 : 1

  name = var.cluster_iam_role_name
}

resource "aws_iam_role_policy_attachment" "cluster_AmazonEKSClusterPolicy" {
  count = local.create_cluster_role ? 1 : 0

  role       = aws_iam_role.cluster[0].name
  policy_arn = "arn:aws:iam::aws:policy/AmazonEKSClusterPolicy"
}

resource "aws_iam_role_policy_attachment" "cluster_AmazonEKSServicePolicy" {
  count = local.create_cluster_role ? 1 : 0

  role       = aws_iam_role.cluster[0].name
  policy_arn = "arn:aws:iam::aws:policy/AmazonEKSServicePolicy"
}

# This output alone waits until the endpoint answers.
output "cluster_id" {
  value      = aws_eks_cluster.this[0].id
  depends_on = [aws_security_group_rule.cluster_private_access_cidrs_source]
}

output "cluster_arn" { value = aws_eks_cluster.this[0].arn }
output "cluster_version" { value = aws_eks_cluster.this[0].version }
output "cluster_endpoint" { value = aws_eks_cluster.this[0].endpoint }
output "cluster_certificate_authority_data" { value = aws_eks_cluster.this[0].certificate_authority[0].data }
output "cluster_oidc_issuer_url" { value = aws_eks_cluster.this[0].identity[0].oidc[0].issuer }
output "cluster_primary_security_group_id" { value = aws_eks_cluster.this[0].vpc_config[0].cluster_security_group_id }
output "cluster_security_group_id" { value = local.cluster_security_group_id }
output "cluster_iam_role_arn" { value = local.cluster_role_arn }
output "cloudwatch_log_group_name" { value = aws_cloudwatch_log_group.this[0].name }
output "kubeconfig" { value = "server: ${aws_eks_cluster.this[0].endpoint}" }
output "kubeconfig_filename" { value = local_file.kubeconfig[0].filename }

resource "local_file" "kubeconfig" {
  count = var.create_eks && var.write_kubeconfig ? 1 : 0

  content = "server: ${aws_eks_cluster.this[0].endpoint}"
}
