variable "create" { default = true }
variable "create_repository" { default = true }
variable "repository_type" { default = "private" }
variable "repository_name" {}
variable "repository_force_delete" { default = null }
variable "repository_kms_key" { default = null }
variable "registry_pull_through_cache_rules" { default = {} }
variable "tags" { default = {} }

locals {
  create_repository = var.create && var.create_repository
}

resource "aws_ecr_repository" "this" {
  count = local.create_repository && var.repository_type == "private" ? 1 : 0

  name         = var.repository_name
  force_delete = var.repository_force_delete
  tags         = var.tags

  encryption_configuration {
    kms_key = var.repository_kms_key
  }
}

# No input empties a public repository.
resource "aws_ecrpublic_repository" "this" {
  count = local.create_repository && var.repository_type == "public" ? 1 : 0

  repository_name = var.repository_name
  tags            = var.tags
}

resource "aws_ecr_pull_through_cache_rule" "this" {
  for_each = { for key, rule in var.registry_pull_through_cache_rules : key => rule if var.create }

  ecr_repository_prefix = each.value.ecr_repository_prefix
}

output "repository_name" { value = try(aws_ecr_repository.this[0].name, aws_ecrpublic_repository.this[0].repository_name) }
output "repository_arn" { value = try(aws_ecr_repository.this[0].arn, aws_ecrpublic_repository.this[0].arn) }
output "repository_url" { value = try(aws_ecr_repository.this[0].repository_url, aws_ecrpublic_repository.this[0].repository_uri) }
output "repository_registry_id" { value = try(aws_ecr_repository.this[0].registry_id, aws_ecrpublic_repository.this[0].registry_id) }
