variable "project_id" {}
variable "name" {}
variable "location" {}
variable "force_destroy" { default = false }
variable "versioning" { default = true }
variable "retention_policy" { default = null }
variable "encryption" { default = null }
variable "internal_encryption_config" { default = {} }
variable "labels" { default = null }

locals {
  makes_key = try(var.internal_encryption_config.create_encryption_key, false) == true
  key       = local.makes_key ? { default_kms_key_name = module.encryption_key[0].keys[var.name] } : var.encryption
}

resource "google_storage_bucket" "bucket" {
  project       = var.project_id
  name          = var.name
  location      = var.location
  force_destroy = var.force_destroy
  labels        = var.labels

  versioning {
    enabled = var.versioning
  }

  dynamic "retention_policy" {
    for_each = var.retention_policy[*]
    content {
      retention_period = retention_policy.value.retention_period
      is_locked        = try(retention_policy.value.is_locked, null)
    }
  }

  dynamic "encryption" {
    for_each = local.key[*]
    content {
      default_kms_key_name = encryption.value.default_kms_key_name
    }
  }
}

data "google_storage_project_service_account" "gcs_account" {
  project = var.project_id
}

module "encryption_key" {
  source  = "terraform-google-modules/kms/google"
  version = "4.1.0"
  count   = local.makes_key ? 1 : 0

  project_id                     = var.project_id
  location                       = lower(var.location)
  keyring                        = var.name
  keys                           = [var.name]
  prevent_destroy                = try(var.internal_encryption_config.prevent_destroy, false)
  key_destroy_scheduled_duration = try(var.internal_encryption_config.key_destroy_scheduled_duration, null)
  set_encrypters_for             = [var.name]
  set_decrypters_for             = [var.name]
  encrypters                     = [data.google_storage_project_service_account.gcs_account.member]
  decrypters                     = [data.google_storage_project_service_account.gcs_account.member]
}

output "bucket" { value = google_storage_bucket.bucket }
output "name" { value = google_storage_bucket.bucket.name }
output "url" { value = google_storage_bucket.bucket.url }
