variable "create" { default = true }
variable "create_repository" { default = true }
variable "repository_type" { default = "private" }
variable "repository_name" {}
variable "repository_force_delete" { default = null }
variable "repository_kms_key" { default = null }
variable "tags" { default = {} }

resource "aws_ecr_repository" "this" {
  count = var.create && var.create_repository && var.repository_type == "private" ? 1 : 0

  name         = var.repository_name
  force_delete = var.repository_force_delete
  tags         = var.tags

  encryption_configuration {
    kms_key = var.repository_kms_key
  }
}

output "repository_name" { value = aws_ecr_repository.this[0].name }
output "repository_arn" { value = aws_ecr_repository.this[0].arn }
output "repository_url" { value = aws_ecr_repository.this[0].repository_url }
output "repository_registry_id" { value = aws_ecr_repository.this[0].registry_id }
