variable "create_bucket" { default = true }
variable "is_directory_bucket" { default = false }
variable "bucket" { default = null }
variable "bucket_prefix" { default = null }
variable "force_destroy" { default = false }
variable "object_lock_enabled" { default = false }
variable "object_lock_configuration" { default = {} }
variable "versioning" { default = {} }
variable "logging" { default = {} }
variable "replication_configuration" { default = {} }
variable "server_side_encryption_configuration" { default = {} }
variable "attach_policy" { default = false }
variable "policy" { default = null }
variable "tags" { default = {} }

locals {
  create = var.create_bucket && !var.is_directory_bucket
}

resource "aws_s3_bucket" "this" {
  count = local.create ? 1 : 0

  bucket              = var.bucket
  bucket_prefix       = var.bucket_prefix
  force_destroy       = var.force_destroy
  object_lock_enabled = var.object_lock_enabled
  tags                = var.tags
}

resource "aws_s3_directory_bucket" "this" {
  count = var.create_bucket && var.is_directory_bucket ? 1 : 0

  force_destroy = var.force_destroy
  depends_on    = [var.bucket, var.tags]
}

resource "aws_s3_bucket_versioning" "this" {
  count = local.create && length(var.versioning) > 0 ? 1 : 0

  bucket = aws_s3_bucket.this[0].id

  versioning_configuration {
    status = try(var.versioning.enabled ? "Enabled" : "Suspended", var.versioning.status ? "Enabled" : "Suspended", var.versioning.status, "Enabled")
  }
}

resource "aws_s3_bucket_logging" "this" {
  count = local.create && length(var.logging) > 0 ? 1 : 0

  bucket        = aws_s3_bucket.this[0].id
  target_bucket = var.logging.target_bucket
}

resource "aws_s3_bucket_replication_configuration" "this" {
  count = local.create && length(var.replication_configuration) > 0 ? 1 : 0

  bucket = aws_s3_bucket.this[0].id

  dynamic "rule" {
    for_each = flatten([try(var.replication_configuration.rule, var.replication_configuration.rules, [])])

    content {
      destination {
        bucket = rule.value.destination.bucket
      }
    }
  }
}

resource "aws_s3_bucket_object_lock_configuration" "this" {
  count = local.create && var.object_lock_enabled && can(var.object_lock_configuration.rule.default_retention) ? 1 : 0

  bucket = aws_s3_bucket.this[0].id

  rule {
    default_retention {
      mode = var.object_lock_configuration.rule.default_retention.mode
    }
  }
}

resource "aws_s3_bucket_server_side_encryption_configuration" "this" {
  count = local.create && length(var.server_side_encryption_configuration) > 0 ? 1 : 0

  bucket = aws_s3_bucket.this[0].id
}

resource "aws_s3_bucket_policy" "this" {
  count = local.create && var.attach_policy ? 1 : 0

  bucket = aws_s3_bucket.this[0].id
  policy = var.policy
}
