# The role's outputs never lead to its policy.

variable "service_account_name" { default = null }
variable "service_account_namespace" { default = null }
variable "service_account_namespace_name_list" { default = [] }
variable "aws_iam_policy_document" { default = [] }
variable "eks_cluster_oidc_issuer_url" {}

locals {
  # The role is called after its first account, as NAME@NAMESPACE, or NAME if the two are the same.
  is_listed  = var.service_account_name == null && var.service_account_namespace == null && length(var.service_account_namespace_name_list) > 0
  first      = local.is_listed ? split(":", var.service_account_namespace_name_list[0]) : [var.service_account_namespace, var.service_account_name]
  account    = join("@", distinct([for part in reverse(local.first) : replace(coalesce(part, "*"), "*", "all")]))
  has_policy = module.this.enabled && length(var.aws_iam_policy_document) > 0
}

module "service_account_label" {
  source  = "cloudposse/label/null"
  version = "0.25.0"

  context             = module.this.context
  attributes          = [local.account]
  id_length_limit     = 64
  regex_replace_chars = "/[^-a-zA-Z0-9@_]/"
}

resource "aws_iam_role" "service_account" {
  count = module.this.enabled ? 1 : 0

  name       = module.service_account_label.id
  depends_on = [var.eks_cluster_oidc_issuer_url]
}

resource "aws_iam_policy" "service_account" {
  count = local.has_policy ? 1 : 0

  name        = module.service_account_label.id
  description = "For ${local.account}"
  policy      = try(var.aws_iam_policy_document[0], var.aws_iam_policy_document)
}

resource "aws_iam_role_policy_attachment" "service_account" {
  count = local.has_policy ? 1 : 0

  role       = aws_iam_role.service_account[0].name
  policy_arn = aws_iam_policy.service_account[0].arn
}

output "service_account_role_arn" { value = try(aws_iam_role.service_account[0].arn, null) }
output "service_account_role_name" { value = try(aws_iam_role.service_account[0].name, null) }
