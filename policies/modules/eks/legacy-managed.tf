# What 8.0.0 to 17.x add. Earlier releases write aws-auth with kubectl, and destroy leaves it alone.

variable "manage_aws_auth" { default = true }
variable "map_roles" { default = [] }
variable "map_users" { default = [] }
variable "enable_irsa" { default = false }
variable "node_groups" { default = {} }
variable "node_groups_defaults" { default = {} }
variable "fargate_profiles" { default = {} }
variable "fargate_subnets" { default = [] }

resource "kubernetes_config_map" "aws_auth" {
  count = var.create_eks && var.manage_aws_auth ? 1 : 0

  data = {
    mapRoles = yamlencode(concat(var.map_roles, [for role in aws_iam_role.workers : { rolearn = role.arn }]))
    mapUsers = yamlencode(var.map_users)
  }

  metadata {
    name      = "aws-auth"
    namespace = "kube-system"
  }

  depends_on = [
    aws_eks_cluster.this,
    aws_security_group_rule.cluster_private_access_cidrs_source,
    var.worker_groups,
    var.worker_groups_launch_template,
    var.node_groups,
  ]
}

resource "aws_eks_node_group" "workers" {
  for_each = { for key, group in var.node_groups : key => group if var.create_eks }

  cluster_name  = aws_eks_cluster.this[0].name
  node_role_arn = try(each.value.iam_role_arn, var.node_groups_defaults.iam_role_arn, aws_iam_role.workers[0].arn)
  subnet_ids    = try(each.value.subnets, var.node_groups_defaults.subnets, var.workers_group_defaults.subnets, var.subnets)

  depends_on = [
    aws_iam_role_policy_attachment.workers_AmazonEKSWorkerNodePolicy,
    aws_iam_role_policy_attachment.workers_AmazonEKS_CNI_Policy,
    local.worker_security_group_ids,
    local.node_groups_wait_for,
  ]

  lifecycle {
    create_before_destroy = true
  }
}

resource "aws_eks_fargate_profile" "this" {
  for_each = { for key, profile in var.fargate_profiles : key => profile if var.create_eks }

  cluster_name = aws_eks_cluster.this[0].name
  subnet_ids   = try(each.value.subnets, coalescelist(var.fargate_subnets, var.subnets))
  depends_on   = [local.fargate_waits_for]
}

resource "aws_iam_openid_connect_provider" "oidc_provider" {
  count = var.create_eks && var.enable_irsa ? 1 : 0

  url = aws_eks_cluster.this[0].identity[0].oidc[0].issuer
}

output "config_map_aws_auth" { value = kubernetes_config_map.aws_auth }
output "node_groups" { value = aws_eks_node_group.workers }
output "fargate_profile_ids" { value = [for profile in aws_eks_fargate_profile.this : profile.id] }
output "fargate_profile_arns" { value = [for profile in aws_eks_fargate_profile.this : profile.arn] }
output "oidc_provider_arn" { value = aws_iam_openid_connect_provider.oidc_provider[0].arn }
