# The VPC and its subnets. None of these outputs leads to a route or a gateway.

variable "create_vpc" { default = true }
variable "name" { default = "" }
variable "cidr" { default = "10.0.0.0/16" }
variable "azs" { default = [] }
variable "tags" { default = {} }
variable "public_subnets" { default = [] }
variable "private_subnets" { default = [] }
variable "intra_subnets" { default = [] }
variable "database_subnets" { default = [] }
variable "elasticache_subnets" { default = [] }
variable "public_subnet_tags" { default = {} }
variable "private_subnet_tags" { default = {} }
variable "create_database_subnet_group" { default = true }

resource "aws_vpc" "this" {
  count = var.create_vpc ? 1 : 0

  cidr_block = var.cidr
  tags       = merge({ Name = var.name }, var.tags)
}

resource "aws_subnet" "public" {
  count = var.create_vpc ? length(var.public_subnets) : 0

  vpc_id            = aws_vpc.this[0].id
  cidr_block        = var.public_subnets[count.index]
  availability_zone = element(var.azs, count.index)
  tags              = var.public_subnet_tags
}

resource "aws_subnet" "private" {
  count = var.create_vpc ? length(var.private_subnets) : 0

  vpc_id            = aws_vpc.this[0].id
  cidr_block        = var.private_subnets[count.index]
  availability_zone = element(var.azs, count.index)
  tags              = var.private_subnet_tags
}

resource "aws_subnet" "intra" {
  count = var.create_vpc ? length(var.intra_subnets) : 0

  vpc_id            = aws_vpc.this[0].id
  cidr_block        = var.intra_subnets[count.index]
  availability_zone = element(var.azs, count.index)
}

resource "aws_subnet" "database" {
  count = var.create_vpc ? length(var.database_subnets) : 0

  vpc_id            = aws_vpc.this[0].id
  cidr_block        = var.database_subnets[count.index]
  availability_zone = element(var.azs, count.index)
}

resource "aws_subnet" "elasticache" {
  count = var.create_vpc ? length(var.elasticache_subnets) : 0

  vpc_id            = aws_vpc.this[0].id
  cidr_block        = var.elasticache_subnets[count.index]
  availability_zone = element(var.azs, count.index)
}

resource "aws_db_subnet_group" "database" {
  count = var.create_vpc && var.create_database_subnet_group && length(var.database_subnets) > 0 ? 1 : 0

  subnet_ids = aws_subnet.database[*].id
}

output "name" { value = var.name }
output "azs" { value = var.azs }
output "vpc_id" { value = aws_vpc.this[0].id }
output "vpc_arn" { value = aws_vpc.this[0].arn }
output "vpc_owner_id" { value = aws_vpc.this[0].owner_id }
output "vpc_cidr_block" { value = aws_vpc.this[0].cidr_block }
output "vpc_ipv6_cidr_block" { value = aws_vpc.this[0].ipv6_cidr_block }
output "vpc_main_route_table_id" { value = aws_vpc.this[0].main_route_table_id }
output "default_route_table_id" { value = aws_vpc.this[0].default_route_table_id }
output "default_network_acl_id" { value = aws_vpc.this[0].default_network_acl_id }
output "default_security_group_id" { value = aws_vpc.this[0].default_security_group_id }
output "database_subnet_group" { value = aws_db_subnet_group.database[0].id }
output "database_subnet_group_name" { value = aws_db_subnet_group.database[0].name }

output "public_subnets" { value = aws_subnet.public[*].id }
output "public_subnet_arns" { value = aws_subnet.public[*].arn }
output "public_subnet_objects" { value = aws_subnet.public }
output "public_subnets_cidr_blocks" { value = aws_subnet.public[*].cidr_block }

output "private_subnets" { value = aws_subnet.private[*].id }
output "private_subnet_arns" { value = aws_subnet.private[*].arn }
output "private_subnet_objects" { value = aws_subnet.private }
output "private_subnets_cidr_blocks" { value = aws_subnet.private[*].cidr_block }

output "intra_subnets" { value = aws_subnet.intra[*].id }
output "intra_subnet_arns" { value = aws_subnet.intra[*].arn }
output "intra_subnet_objects" { value = aws_subnet.intra }
output "intra_subnets_cidr_blocks" { value = aws_subnet.intra[*].cidr_block }

output "database_subnets" { value = aws_subnet.database[*].id }
output "database_subnet_arns" { value = aws_subnet.database[*].arn }
output "database_subnet_objects" { value = aws_subnet.database }
output "database_subnets_cidr_blocks" { value = aws_subnet.database[*].cidr_block }

output "elasticache_subnets" { value = aws_subnet.elasticache[*].id }
output "elasticache_subnet_arns" { value = aws_subnet.elasticache[*].arn }
output "elasticache_subnet_objects" { value = aws_subnet.elasticache }
output "elasticache_subnets_cidr_blocks" { value = aws_subnet.elasticache[*].cidr_block }
