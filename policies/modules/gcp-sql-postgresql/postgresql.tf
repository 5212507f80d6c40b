variable "database_deletion_policy" { default = null }
variable "user_deletion_policy" { default = null }
variable "use_autokey" { default = false }
variable "create_kms_key_handle" { default = true }
variable "kms_key_handle_name" { default = null }

locals {
  makes_handle = var.use_autokey && var.create_kms_key_handle
  handle_name  = coalesce(var.kms_key_handle_name, local.name)
  autokey      = try(google_kms_key_handle.default[0].kms_key, data.google_kms_key_handle.key_handle[0].kms_key, null)
}

resource "google_kms_key_handle" "default" {
  provider = google-beta
  count    = local.makes_handle ? 1 : 0

  project  = var.project_id
  location = var.region
  name     = local.handle_name
}

data "google_kms_key_handle" "key_handle" {
  provider = google-beta
  count    = var.use_autokey && !local.makes_handle && var.kms_key_handle_name != null ? 1 : 0

  project  = var.project_id
  location = var.region
  name     = local.handle_name
}
