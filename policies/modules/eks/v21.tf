variable "name" {}
variable "kubernetes_version" { default = null }
variable "enabled_log_types" { default = ["audit", "api", "authenticator"] }
variable "encryption_config" { default = {} }
variable "create_security_group" { default = true }
variable "security_group_id" { default = "" }
variable "additional_security_group_ids" { default = [] }
variable "endpoint_public_access" { default = false }
variable "compute_config" { default = null }
variable "deletion_protection" { default = null }

variable "security_group_additional_rules" {
  default  = {}
  nullable = false
}

variable "addons" {
  default  = {}
  nullable = false
}

locals {
  name                            = var.name
  kubernetes_version              = var.kubernetes_version
  log_types                       = var.enabled_log_types
  encryption_config               = var.encryption_config
  create_security_group           = var.create_security_group
  security_group_id               = var.security_group_id
  additional_security_group_ids   = var.additional_security_group_ids
  security_group_additional_rules = var.security_group_additional_rules
  endpoint_public_access          = var.endpoint_public_access
  addons                          = var.addons
  compute_config                  = var.compute_config
}
