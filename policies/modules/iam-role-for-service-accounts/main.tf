# The role's outputs never lead to its policies.

variable "create" { default = true }
variable "oidc_providers" { default = {} }
variable "policies" { default = {} }
variable "create_policy" { default = true }
variable "tags" { default = {} }
variable "external_dns_hosted_zone_arns" { default = [] }
variable "cert_manager_hosted_zone_arns" { default = [] }
variable "attach_load_balancer_controller_policy" { default = false }
variable "attach_load_balancer_controller_targetgroup_binding_only_policy" { default = false }
variable "attach_external_dns_policy" { default = false }
variable "attach_cert_manager_policy" { default = false }

locals {
  create_policy = var.create && var.create_policy && anytrue([
    var.attach_load_balancer_controller_policy,
    var.attach_load_balancer_controller_targetgroup_binding_only_policy,
    var.attach_external_dns_policy,
    var.attach_cert_manager_policy,
  ])
  zone_arns = concat(var.external_dns_hosted_zone_arns, var.cert_manager_hosted_zone_arns)
}

resource "aws_iam_role" "this" {
  count = var.create ? 1 : 0

  tags       = var.tags
  depends_on = [var.oidc_providers]
}

resource "aws_iam_role_policy_attachment" "additional" {
  for_each = { for key, arn in var.policies : key => arn if var.create }

  role       = aws_iam_role.this[0].name
  policy_arn = each.value
}

resource "aws_iam_policy" "this" {
  count = local.create_policy ? 1 : 0

  policy = jsonencode({ Statement = [{ Effect = "Allow", Action = "route53:ChangeResourceRecordSets", Resource = local.zone_arns }] })
}

resource "aws_iam_role_policy_attachment" "this" {
  count = local.create_policy ? 1 : 0

  role       = aws_iam_role.this[0].name
  policy_arn = aws_iam_policy.this[0].arn
}

output "arn" { value = aws_iam_role.this[0].arn }
output "name" { value = aws_iam_role.this[0].name }
output "unique_id" { value = aws_iam_role.this[0].unique_id }
