variable "create" { default = true }
variable "vpc_id" {}
variable "endpoints" { default = {} }
variable "subnet_ids" { default = [] }
variable "security_group_ids" { default = [] }
variable "create_security_group" { default = false }
variable "tags" { default = {} }

data "aws_region" "current" {}

resource "aws_vpc_endpoint" "this" {
  for_each = { for key, endpoint in var.endpoints : key => endpoint if var.create && try(endpoint.create, true) }

  vpc_id             = var.vpc_id
  service_name       = try(each.value.service_name, "com.amazonaws.${data.aws_region.current.name}.${each.value.service}")
  vpc_endpoint_type  = try(each.value.service_type, "Interface")
  subnet_ids         = concat(var.subnet_ids, try(each.value.subnet_ids, []))
  security_group_ids = concat(aws_security_group.this[*].id, var.security_group_ids, try(each.value.security_group_ids, []))
  route_table_ids    = try(each.value.route_table_ids, null)
  tags               = var.tags
}

resource "aws_security_group" "this" {
  count = var.create && var.create_security_group ? 1 : 0

  vpc_id = var.vpc_id

  lifecycle {
    create_before_destroy = true
  }
}

output "endpoints" { value = aws_vpc_endpoint.this }
output "security_group_id" { value = aws_security_group.this[0].id }
output "security_group_arn" { value = aws_security_group.this[0].arn }
