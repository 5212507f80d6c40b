variable "cluster_name" {}
variable "cluster_version" { default = null }
variable "cluster_enabled_log_types" { default = ["audit", "api", "authenticator"] }
variable "cluster_encryption_config" { default = {} }
variable "create_cluster_security_group" { default = true }
variable "cluster_security_group_id" { default = "" }
variable "cluster_additional_security_group_ids" { default = [] }
variable "cluster_security_group_additional_rules" { default = {} }
variable "cluster_endpoint_public_access" { default = false }
variable "cluster_compute_config" { default = {} }
variable "cluster_addons" { default = {} }

locals {
  name                            = var.cluster_name
  kubernetes_version              = var.cluster_version
  log_types                       = var.cluster_enabled_log_types
  encryption_config               = var.cluster_encryption_config
  create_security_group           = var.create_cluster_security_group
  security_group_id               = var.cluster_security_group_id
  additional_security_group_ids   = var.cluster_additional_security_group_ids
  security_group_additional_rules = var.cluster_security_group_additional_rules
  endpoint_public_access          = var.cluster_endpoint_public_access
  addons                          = var.cluster_addons
  compute_config                  = var.cluster_compute_config
}
