# The aws-auth ConfigMap of 18.20.0 to 19.x. It lists the nodes' roles, so it is destroyed before the nodes.

variable "create_aws_auth_configmap" { default = false }
variable "manage_aws_auth_configmap" { default = false }
variable "aws_auth_roles" { default = [] }
variable "aws_auth_users" { default = [] }

locals {
  aws_auth_data = {
    mapUsers = yamlencode(var.aws_auth_users)
    mapRoles = yamlencode(concat(
      var.aws_auth_roles,
      [for group in module.eks_managed_node_group : { rolearn = group.iam_role_arn }],
      [for group in module.self_managed_node_group : { rolearn = group.iam_role_arn }],
      [for profile in module.fargate_profile : { rolearn = profile.iam_role_arn }],
    ))
  }
}
