variable "project_id" {}
variable "name" {}
variable "database_version" {}
variable "random_instance_name" { default = false }
variable "region" { default = "us-central1" }
variable "master_instance_name" { default = null }
variable "encryption_key_name" { default = null }
variable "deletion_protection" { default = true }
variable "deletion_protection_enabled" { default = false }
variable "retain_backups_on_delete" { default = false }
variable "ip_configuration" { default = {} }
variable "module_depends_on" { default = [] }
variable "enable_default_db" { default = true }
variable "db_name" { default = "default" }
variable "additional_databases" { default = [] }
variable "enable_default_user" { default = true }
variable "user_name" { default = "default" }
variable "additional_users" { default = [] }
variable "read_replicas" { default = [] }
variable "read_replica_name_suffix" { default = "" }
variable "read_replica_deletion_protection" { default = false }
variable "read_replica_deletion_protection_enabled" { default = false }

locals {
  name = var.random_instance_name ? "${var.name}-${random_id.suffix[0].hex}" : var.name
}

resource "random_id" "suffix" {
  count = var.random_instance_name ? 1 : 0

  byte_length = 4
}

resource "null_resource" "module_depends_on" {
  triggers = { value = length(var.module_depends_on) }
}

resource "google_sql_database_instance" "default" {
  provider = google-beta

  project              = var.project_id
  name                 = local.name
  database_version     = var.database_version
  region               = var.region
  master_instance_name = var.master_instance_name
  encryption_key_name  = var.encryption_key_name
  deletion_protection  = var.deletion_protection
  depends_on           = [null_resource.module_depends_on]

  settings {
    deletion_protection_enabled = var.deletion_protection_enabled
    retain_backups_on_delete    = var.retain_backups_on_delete

    ip_configuration {
      private_network    = try(var.ip_configuration.private_network, null)
      allocated_ip_range = try(var.ip_configuration.allocated_ip_range, null)
    }
  }
}

resource "google_sql_database_instance" "replicas" {
  provider = google-beta
  for_each = { for replica in var.read_replicas : "${var.name}-replica${var.read_replica_name_suffix}${replica.name}" => replica }

  project              = var.project_id
  name                 = coalesce(try(each.value.name_override, null), "${local.name}-replica${var.read_replica_name_suffix}${each.value.name}")
  database_version     = var.database_version
  region               = try(regex("^[^-]+-[^-]+", each.value.zone), var.region)
  master_instance_name = google_sql_database_instance.default.name
  deletion_protection  = var.read_replica_deletion_protection

  settings {
    deletion_protection_enabled = var.read_replica_deletion_protection_enabled
    disk_type                   = try(each.value.disk_type, null)

    ip_configuration {
      private_network = try(each.value.ip_configuration.private_network, null)
    }
  }
}

resource "google_sql_database" "default" {
  count = var.enable_default_db ? 1 : 0

  project  = var.project_id
  instance = google_sql_database_instance.default.name
  name     = var.db_name
}

resource "google_sql_database" "additional_databases" {
  for_each = { for database in var.additional_databases : database.name => database }

  project  = var.project_id
  instance = google_sql_database_instance.default.name
  name     = each.key
}

resource "google_sql_user" "default" {
  count = var.enable_default_user ? 1 : 0

  project    = var.project_id
  instance   = google_sql_database_instance.default.name
  name       = var.user_name
  depends_on = [google_sql_database_instance.replicas]
}

resource "google_sql_user" "additional_users" {
  for_each = { for user in var.additional_users : user.name => user }

  project    = var.project_id
  instance   = google_sql_database_instance.default.name
  name       = each.key
  depends_on = [google_sql_database_instance.replicas]
}

output "primary" { value = google_sql_database_instance.default }
output "instance_name" { value = google_sql_database_instance.default.name }
output "instance_connection_name" { value = google_sql_database_instance.default.connection_name }
output "instance_first_ip_address" { value = google_sql_database_instance.default.first_ip_address }
output "private_ip_address" { value = google_sql_database_instance.default.private_ip_address }
output "public_ip_address" { value = google_sql_database_instance.default.public_ip_address }
