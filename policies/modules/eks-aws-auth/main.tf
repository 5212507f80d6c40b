variable "create" { default = true }
variable "create_aws_auth_configmap" { default = false }
variable "manage_aws_auth_configmap" { default = true }
variable "aws_auth_roles" { default = [] }
variable "aws_auth_users" { default = [] }

locals {
  aws_auth_data = { mapRoles = yamlencode(var.aws_auth_roles), mapUsers = yamlencode(var.aws_auth_users) }
}
