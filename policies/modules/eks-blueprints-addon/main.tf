variable "create" { default = true }
variable "create_release" { default = true }
variable "name" { default = "" }
variable "namespace" { default = null }
variable "create_namespace" { default = null }
variable "chart" {}
variable "chart_version" { default = null }
variable "repository" { default = null }
variable "values" { default = [] }
variable "set" { default = [] }
variable "set_irsa_names" { default = [] }
variable "wait" { default = false }
variable "timeout" { default = null }
variable "create_role" { default = false }
variable "create_policy" { default = true }
variable "role_policies" { default = {} }
variable "oidc_providers" { default = {} }
variable "source_policy_documents" { default = [] }
variable "override_policy_documents" { default = [] }
variable "policy_statements" { default = [] }
variable "tags" { default = {} }

locals {
  create_role   = var.create && var.create_role
  permissions   = length(var.source_policy_documents) + length(var.override_policy_documents) + length(var.policy_statements)
  create_policy = local.create_role && var.create_policy && local.permissions > 0
}

# The release reaches the role but not its policies: the attachments are leaves.
resource "helm_release" "this" {
  count = var.create && var.create_release ? 1 : 0

  name             = coalesce(var.name, var.chart)
  namespace        = coalesce(var.namespace, "default")
  create_namespace = var.create_namespace
  chart            = var.chart
  version          = var.chart_version
  repository       = var.repository
  values           = var.values
  wait             = var.wait
  timeout          = var.timeout

  set = concat(var.set, [for name in var.set_irsa_names : { name = name, value = aws_iam_role.this[0].arn } if local.create_role])
}

resource "aws_iam_role" "this" {
  count = local.create_role ? 1 : 0

  tags       = var.tags
  depends_on = [var.oidc_providers]
}

data "aws_iam_policy_document" "this" {
  count = local.create_policy ? 1 : 0

  source_policy_documents   = var.source_policy_documents
  override_policy_documents = var.override_policy_documents

  dynamic "statement" {
    for_each = var.policy_statements

    content {
      effect    = try(statement.value.effect, null)
      actions   = try(statement.value.actions, null)
      resources = try(statement.value.resources, null)
    }
  }
}

resource "aws_iam_policy" "this" {
  count = local.create_policy ? 1 : 0

  policy = data.aws_iam_policy_document.this[0].json
}

resource "aws_iam_role_policy_attachment" "this" {
  count = local.create_policy ? 1 : 0

  role       = aws_iam_role.this[0].name
  policy_arn = aws_iam_policy.this[0].arn
}

resource "aws_iam_role_policy_attachment" "additional" {
  for_each = { for key, arn in var.role_policies : key => arn if local.create_role }

  role       = aws_iam_role.this[0].name
  policy_arn = each.value
}

output "name" { value = helm_release.this[0].name }
output "namespace" { value = helm_release.this[0].namespace }
output "chart" { value = helm_release.this[0].chart }
output "version" { value = helm_release.this[0].version }
output "revision" { value = helm_release.this[0].metadata.revision }
output "app_version" { value = helm_release.this[0].metadata.app_version }
output "iam_role_arn" { value = aws_iam_role.this[0].arn }
output "iam_role_name" { value = aws_iam_role.this[0].name }
output "iam_policy_arn" { value = aws_iam_policy.this[0].arn }
