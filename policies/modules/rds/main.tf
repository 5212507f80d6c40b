variable "create_db_instance" { default = true }
variable "identifier" {}
variable "instance_use_identifier_prefix" { default = false }
variable "engine" { default = null }
variable "deletion_protection" { default = false }
variable "skip_final_snapshot" { default = false }
variable "final_snapshot_identifier" { default = null }
variable "delete_automated_backups" { default = true }
variable "replicate_source_db" { default = null }
variable "kms_key_id" { default = null }
variable "vpc_security_group_ids" { default = [] }
variable "create_db_subnet_group" { default = false }
variable "db_subnet_group_name" { default = null }
variable "subnet_ids" { default = [] }
variable "create_db_parameter_group" { default = true }
variable "parameter_group_name" { default = null }
variable "parameter_group_skip_destroy" { default = null }
variable "create_db_option_group" { default = true }
variable "option_group_name" { default = null }
variable "option_group_skip_destroy" { default = null }
variable "tags" { default = {} }

locals {
  create_option_group = var.create_db_option_group && var.engine != "postgres"
  has_fixed_name      = var.create_db_instance && !var.instance_use_identifier_prefix
  log_group_prefix    = "/aws/rds/instance/${var.identifier}"
}

resource "aws_db_instance" "this" {
  count = var.create_db_instance ? 1 : 0

  identifier                = var.instance_use_identifier_prefix ? null : var.identifier
  engine                    = var.engine
  deletion_protection       = var.deletion_protection
  skip_final_snapshot       = var.skip_final_snapshot
  final_snapshot_identifier = var.skip_final_snapshot ? null : coalesce(var.final_snapshot_identifier, "final-${var.identifier}-${random_id.snapshot_identifier[0].hex}")
  delete_automated_backups  = var.delete_automated_backups
  replicate_source_db       = var.replicate_source_db
  kms_key_id                = var.kms_key_id
  vpc_security_group_ids    = var.vpc_security_group_ids
  db_subnet_group_name      = var.create_db_subnet_group ? aws_db_subnet_group.this[0].id : var.db_subnet_group_name
  parameter_group_name      = var.create_db_parameter_group ? aws_db_parameter_group.this[0].id : var.parameter_group_name
  option_group_name         = local.create_option_group ? aws_db_option_group.this[0].id : var.option_group_name
  tags                      = var.tags

  enabled_cloudwatch_logs_exports = var.enabled_cloudwatch_logs_exports
  depends_on                      = [aws_cloudwatch_log_group.this]
}

resource "random_id" "snapshot_identifier" {
  count = var.create_db_instance && !var.skip_final_snapshot ? 1 : 0
}

resource "aws_db_subnet_group" "this" {
  count = var.create_db_subnet_group ? 1 : 0

  subnet_ids = var.subnet_ids
}

resource "aws_db_parameter_group" "this" {
  count = var.create_db_parameter_group ? 1 : 0

  skip_destroy = var.parameter_group_skip_destroy

  lifecycle {
    create_before_destroy = true
  }
}

resource "aws_db_option_group" "this" {
  count = local.create_option_group ? 1 : 0

  skip_destroy = var.option_group_skip_destroy
}
