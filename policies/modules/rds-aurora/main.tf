variable "name" {}
variable "cluster_use_name_prefix" { default = false }
variable "deletion_protection" { default = null }
variable "skip_final_snapshot" { default = false }
variable "kms_key_id" { default = null }
variable "global_cluster_identifier" { default = null }
variable "db_subnet_group_name" { default = "" }
variable "subnets" { default = [] }
variable "vpc_id" { default = "" }
variable "create_security_group" { default = true }
variable "vpc_security_group_ids" { default = [] }
variable "instances" { default = {} }
variable "tags" { default = {} }

locals {
  has_fixed_name   = local.create && !var.cluster_use_name_prefix
  log_group_prefix = "/aws/rds/cluster/${var.name}"
}

resource "aws_rds_cluster" "this" {
  count = local.create ? 1 : 0

  cluster_identifier        = var.cluster_use_name_prefix ? null : var.name
  deletion_protection       = var.deletion_protection
  skip_final_snapshot       = var.skip_final_snapshot
  final_snapshot_identifier = local.final_snapshot_identifier
  kms_key_id                = var.kms_key_id
  global_cluster_identifier = var.global_cluster_identifier
  db_subnet_group_name      = var.db_subnet_group_name
  vpc_security_group_ids    = concat(aws_security_group.this[*].id, var.vpc_security_group_ids)
  tags                      = var.tags

  enabled_cloudwatch_logs_exports = var.enabled_cloudwatch_logs_exports
  depends_on                      = [aws_cloudwatch_log_group.this, var.subnets]
}

resource "aws_rds_cluster_instance" "this" {
  for_each = { for key, instance in var.instances : key => instance if local.create }

  cluster_identifier = aws_rds_cluster.this[0].id
}

resource "aws_security_group" "this" {
  count = local.create && var.create_security_group ? 1 : 0

  vpc_id = var.vpc_id

  lifecycle {
    create_before_destroy = true
  }
}

output "cluster_id" { value = aws_rds_cluster.this[0].id }
output "cluster_arn" { value = aws_rds_cluster.this[0].arn }
output "cluster_resource_id" { value = aws_rds_cluster.this[0].cluster_resource_id }
output "cluster_endpoint" { value = aws_rds_cluster.this[0].endpoint }
output "cluster_reader_endpoint" { value = aws_rds_cluster.this[0].reader_endpoint }
output "cluster_port" { value = aws_rds_cluster.this[0].port }
output "cluster_database_name" { value = aws_rds_cluster.this[0].database_name }
output "cluster_master_user_secret" { value = aws_rds_cluster.this[0].master_user_secret }
output "cluster_instances" { value = aws_rds_cluster_instance.this }
output "security_group_id" { value = aws_security_group.this[0].id }
