variable "create_certificate" { default = true }
variable "domain_name" { default = "" }
variable "subject_alternative_names" { default = [] }
variable "validation_method" { default = null }
variable "key_algorithm" { default = null }
variable "region" { default = null }
variable "validate_certificate" { default = true }
variable "wait_for_validation" { default = true }
variable "create_route53_records" { default = true }
variable "zone_id" { default = "" }
variable "validation_record_fqdns" { default = [] }
variable "tags" { default = {} }

locals {
  validates = var.create_certificate && var.validate_certificate
  # A wildcard shares the record of its domain.
  domains = distinct([for name in concat([var.domain_name], var.subject_alternative_names) : trimprefix(name, "*.")])
}

resource "aws_acm_certificate" "this" {
  count = var.create_certificate ? 1 : 0

  domain_name               = var.domain_name
  subject_alternative_names = var.subject_alternative_names
  validation_method         = var.validation_method
  key_algorithm             = var.key_algorithm
  region                    = var.region
  tags                      = var.tags

  lifecycle { create_before_destroy = true }
}

resource "aws_route53_record" "validation" {
  count = local.validates && var.create_route53_records && var.validation_method == "DNS" ? length(local.domains) : 0

  zone_id = var.zone_id
  name    = aws_acm_certificate.this[0].domain_validation_options[count.index].resource_record_name
  type    = aws_acm_certificate.this[0].domain_validation_options[count.index].resource_record_type
}

resource "aws_acm_certificate_validation" "this" {
  count = local.validates && var.wait_for_validation && var.validation_method != null && var.validation_method != "NONE" ? 1 : 0

  certificate_arn         = aws_acm_certificate.this[0].arn
  region                  = var.region
  validation_record_fqdns = concat(aws_route53_record.validation[*].fqdn, var.validation_record_fqdns)
}

output "acm_certificate_arn" { value = try(aws_acm_certificate_validation.this[0].certificate_arn, aws_acm_certificate.this[0].arn, "") }
