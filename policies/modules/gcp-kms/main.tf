variable "project_id" {}
variable "location" {}
variable "keyring" {}
variable "keys" { default = [] }
variable "prevent_destroy" { default = true }
variable "purpose" { default = "ENCRYPT_DECRYPT" }
variable "key_rotation_period" { default = "7776000s" }
variable "key_destroy_scheduled_duration" { default = null }
variable "key_protection_level" { default = "SOFTWARE" }
variable "set_owners_for" { default = [] }
variable "set_encrypters_for" { default = [] }
variable "set_decrypters_for" { default = [] }
variable "owners" { default = [] }
variable "encrypters" { default = [] }
variable "decrypters" { default = [] }

locals {
  ids    = { for index, name in var.keys : name => var.prevent_destroy ? google_kms_crypto_key.key[index].id : google_kms_crypto_key.key_ephemeral[index].id }
  grants = [google_kms_crypto_key_iam_binding.owners, google_kms_crypto_key_iam_binding.encrypters, google_kms_crypto_key_iam_binding.decrypters]
}

resource "google_kms_key_ring" "key_ring" {
  project  = var.project_id
  location = var.location
  name     = var.keyring
}

# `prevent_destroy` chooses between two blocks, so switching it deletes the keys.
resource "google_kms_crypto_key" "key" {
  count = var.prevent_destroy ? length(var.keys) : 0

  name                       = var.keys[count.index]
  key_ring                   = google_kms_key_ring.key_ring.id
  purpose                    = var.purpose
  rotation_period            = var.key_rotation_period
  destroy_scheduled_duration = var.key_destroy_scheduled_duration

  version_template {
    protection_level = var.key_protection_level
  }

  lifecycle { prevent_destroy = true }
}

resource "google_kms_crypto_key" "key_ephemeral" {
  count = var.prevent_destroy ? 0 : length(var.keys)

  name                       = var.keys[count.index]
  key_ring                   = google_kms_key_ring.key_ring.id
  purpose                    = var.purpose
  rotation_period            = var.key_rotation_period
  destroy_scheduled_duration = var.key_destroy_scheduled_duration

  version_template {
    protection_level = var.key_protection_level
  }
}

resource "google_kms_crypto_key_iam_binding" "owners" {
  count = length(var.set_owners_for)

  crypto_key_id = local.ids[var.set_owners_for[count.index]]
  role          = "roles/owner"
  members       = split(",", var.owners[count.index])
}

resource "google_kms_crypto_key_iam_binding" "encrypters" {
  count = length(var.set_encrypters_for)

  crypto_key_id = local.ids[var.set_encrypters_for[count.index]]
  role          = "roles/cloudkms.cryptoKeyEncrypter"
  members       = split(",", var.encrypters[count.index])
}

resource "google_kms_crypto_key_iam_binding" "decrypters" {
  count = length(var.set_decrypters_for)

  crypto_key_id = local.ids[var.set_decrypters_for[count.index]]
  role          = "roles/cloudkms.cryptoKeyDecrypter"
  members       = split(",", var.decrypters[count.index])
}

output "keys" {
  value      = local.ids
  depends_on = [local.grants]
}

output "keyring" {
  value      = google_kms_key_ring.key_ring.id
  depends_on = [local.grants]
}

output "keyring_name" {
  value      = google_kms_key_ring.key_ring.name
  depends_on = [local.grants]
}
