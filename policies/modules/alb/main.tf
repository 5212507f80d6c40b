variable "vpc_id" { default = null }
variable "subnets" { default = null }
variable "security_groups" { default = [] }
variable "create_security_group" { default = true }
variable "tags" { default = {} }

variable "access_logs" {
  default  = {}
  nullable = false
}

variable "connection_logs" {
  default  = {}
  nullable = false
}

variable "health_check_logs" {
  default  = {}
  nullable = false
}

locals {
  access_logs = var.access_logs
}

resource "aws_lb" "this" {
  count = local.create ? 1 : 0

  enable_deletion_protection = var.enable_deletion_protection
  subnets                    = var.subnets
  security_groups            = concat(aws_security_group.this[*].id, var.security_groups)
  tags                       = var.tags

  dynamic "access_logs" {
    for_each = length(local.access_logs) > 0 ? [local.access_logs] : []

    content {
      bucket  = access_logs.value.bucket
      enabled = try(access_logs.value.enabled, true)
    }
  }

  dynamic "connection_logs" {
    for_each = length(var.connection_logs) > 0 ? [var.connection_logs] : []

    content {
      bucket  = connection_logs.value.bucket
      enabled = try(connection_logs.value.enabled, true)
    }
  }

  dynamic "health_check_logs" {
    for_each = length(var.health_check_logs) > 0 ? [var.health_check_logs] : []

    content {
      bucket  = health_check_logs.value.bucket
      enabled = try(health_check_logs.value.enabled, true)
    }
  }
}

resource "aws_security_group" "this" {
  count = local.create && var.create_security_group ? 1 : 0

  vpc_id = var.vpc_id

  lifecycle {
    create_before_destroy = true
  }
}

output "security_group_id" { value = aws_security_group.this[0].id }
