# Access entries, from 20.0.0.

variable "authentication_mode" { default = "API_AND_CONFIG_MAP" }
variable "enable_cluster_creator_admin_permissions" { default = false }
variable "access_entries" { default = {} }

data "aws_caller_identity" "current" {}

locals {
  creator_entry = {
    cluster_creator = {
      principal_arn = data.aws_caller_identity.current.arn
      policy_associations = {
        admin = { policy_arn = "arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy" }
      }
    }
  }

  access_entries = merge(
    { for key, entry in local.creator_entry : key => entry if var.enable_cluster_creator_admin_permissions },
    var.access_entries,
  )

  policy_associations = flatten([
    for entry_key, entry in local.access_entries : [
      for key, policy in try(entry.policy_associations, {}) :
      { key = "${entry_key}_${key}", entry_key = entry_key, policy = policy }
    ]
  ])
}

resource "aws_eks_access_entry" "this" {
  for_each = { for key, entry in local.access_entries : key => entry if var.create }

  cluster_name  = aws_eks_cluster.this[0].name
  principal_arn = each.value.principal_arn
  type          = try(each.value.type, "STANDARD")
}

resource "aws_eks_access_policy_association" "this" {
  for_each = { for association in local.policy_associations : association.key => association if var.create }

  cluster_name  = aws_eks_cluster.this[0].name
  principal_arn = aws_eks_access_entry.this[each.value.entry_key].principal_arn
  policy_arn    = each.value.policy.policy_arn

  access_scope {
    type = try(each.value.policy.access_scope.type, "cluster")
  }
}

output "access_entries" { value = aws_eks_access_entry.this }
output "access_policy_associations" { value = aws_eks_access_policy_association.this }
