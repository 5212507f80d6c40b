# The role's outputs lead neither to its policies nor to the associations.

variable "create" { default = true }
variable "associations" { default = {} }
variable "association_defaults" { default = {} }
variable "additional_policy_arns" { default = {} }
variable "external_dns_hosted_zone_arns" { default = [] }
variable "tags" { default = {} }
variable "attach_aws_lb_controller_policy" { default = false }
variable "attach_external_dns_policy" { default = false }

resource "aws_iam_role" "this" {
  count = var.create ? 1 : 0

  tags = var.tags
}

resource "aws_iam_role_policy_attachment" "this" {
  for_each = { for key, arn in var.additional_policy_arns : key => arn if var.create }

  role       = aws_iam_role.this[0].name
  policy_arn = each.value
}

resource "aws_iam_policy" "lb_controller" {
  count = var.create && var.attach_aws_lb_controller_policy ? 1 : 0

  tags = var.tags
}

resource "aws_iam_role_policy_attachment" "lb_controller" {
  count = var.create && var.attach_aws_lb_controller_policy ? 1 : 0

  role       = aws_iam_role.this[0].name
  policy_arn = aws_iam_policy.lb_controller[0].arn
}

resource "aws_iam_policy" "external_dns" {
  count = var.create && var.attach_external_dns_policy ? 1 : 0

  policy = jsonencode({ Statement = [{ Effect = "Allow", Action = "route53:ChangeResourceRecordSets", Resource = var.external_dns_hosted_zone_arns }] })
}

resource "aws_iam_role_policy_attachment" "external_dns" {
  count = var.create && var.attach_external_dns_policy ? 1 : 0

  role       = aws_iam_role.this[0].name
  policy_arn = aws_iam_policy.external_dns[0].arn
}

resource "aws_eks_pod_identity_association" "this" {
  for_each = { for key, association in var.associations : key => association if var.create }

  cluster_name    = try(each.value.cluster_name, var.association_defaults.cluster_name)
  namespace       = try(each.value.namespace, var.association_defaults.namespace)
  service_account = try(each.value.service_account, var.association_defaults.service_account)
  role_arn        = aws_iam_role.this[0].arn
}

output "iam_role_arn" { value = aws_iam_role.this[0].arn }
output "iam_role_name" { value = aws_iam_role.this[0].name }
output "iam_role_unique_id" { value = aws_iam_role.this[0].unique_id }
output "associations" { value = aws_eks_pod_identity_association.this }
