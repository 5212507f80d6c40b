id: gcp-kms-key-versions-destroyed
kind: loss
severity: note
summary: A key is destroyed while something outside the stack may need it

match:
  type: google_kms_crypto_key
  where: "!google_stays(@)"
label: its versions are scheduled for destruction
fix: Add lifecycle { prevent_destroy = true }, or from provider 7.33.0 set deletion_policy = "ABANDON".
variants:
  - with:
      survivor: {type: "google_*", where: ["google_abandons(@)", "refers_to(args, resource)"]}
    message: Destroy schedules every version of {{ resource }} for destruction, but leaves {{ survivor }}, which uses it.
    related:
      survivor: outlives the key
  - with:
      export: {block: output, where: ["!(module.address)", "refers_to(args.value, resource)"]}
    message: >-
      Destroy schedules every version of {{ resource }} for destruction. What other stacks encrypted with it becomes
      unreadable.
    related:
      export: hands the key to others

why: |
  Destroying or replacing a key schedules all its versions for destruction, after 30 days by default. Data that is
  encrypted with it is then lost for good.
remedy: Protect the key with `prevent_destroy`, or set `deletion_policy = "ABANDON"` and apply before destroying.
versions: Keys have `deletion_policy` from provider 7.33.0.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/kms/resource_kms_crypto_key.go

tests:
  - name: an-abandoned-resource-uses-it
    expect: google_kms_crypto_key.data
    hcl: |
      resource "google_kms_crypto_key" "data" {}
      resource "google_storage_bucket" "archive" {
        deletion_policy = "ABANDON"
        encryption { default_kms_key_name = google_kms_crypto_key.data.id }
      }
  - name: output-of-a-child-module
    expect: clean
    files:
      main.tf: module "key" { source = "./key" }
      key/main.tf: |
        resource "google_kms_crypto_key" "data" {}
        output "id" { value = google_kms_crypto_key.data.id }
  - name: key-exported
    expect: {google_kms_crypto_key.data: note}
    hcl: |
      variable "key_ring_id" {}

      resource "google_kms_crypto_key" "data" {
        name     = "data"
        key_ring = var.key_ring_id
      }

      output "key_id" {
        value = google_kms_crypto_key.data.id
      }
  - name: key-protected
    expect: clean
    hcl: |
      variable "key_ring_id" {}

      resource "google_kms_crypto_key" "data" {
        name     = "data"
        key_ring = var.key_ring_id

        lifecycle {
          prevent_destroy = true
        }
      }

      output "key_id" {
        value = google_kms_crypto_key.data.id
      }
  - name: key-used-only-here
    expect: clean
    hcl: |
      variable "key_ring_id" {}

      resource "google_kms_crypto_key" "data" {
        name     = "data"
        key_ring = var.key_ring_id
      }

      resource "google_pubsub_topic" "events" {
        name         = "events"
        kms_key_name = google_kms_crypto_key.data.id
      }
