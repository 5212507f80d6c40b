id: gcp-kms-key-ring-name-taken
kind: leak
severity: note
nature: accident
summary: A key ring is never deleted, so its name cannot be used again

match:
  type: google_kms_key_ring
  where: "!made_unique(args.name) && !meant_to_stay(@) && !lasts(@) && !in_own_google_project(@)"
cause: args.name
label: this name stays taken
message: Destroy only forgets {{ resource }}. The next apply fails with "KeyRing ... already exists".
fix: Add a random_id suffix to the name, or keep the ring in a longer-lived state and read it with a data source.

why: The provider's delete removes a key ring from the state and leaves it in Cloud KMS.
remedy: |
  Give a disposable stack's ring a `random_id` suffix. Renaming a live ring replaces its keys and schedules their versions
  for destruction, so do it only where there is no data. After a destroy, import the ring.
errors: 'KeyRing \S+ already exists'
recovery: >-
  Import the key ring and its keys, or choose another name. Then apply again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/kms/resource_kms_key_ring.go
  - https://github.com/hashicorp/terraform-provider-google/issues/1214

tests:
  - name: a-variable-is-a-fixed-name
    ephemeral: true
    expect: {google_kms_key_ring.shared: warning}
    hcl: |
      variable "name" {}
      resource "google_project" "own" { deletion_policy = "DELETE" }
      resource "google_kms_key_ring" "shared" { name = var.name }
      resource "google_kms_key_ring" "own" {
        name    = var.name
        project = google_project.own.project_id
      }
  - name: fixed-name
    expect: {google_kms_key_ring.main: note}
    hcl: |
      resource "google_kms_key_ring" "main" {
        name     = "app"
        location = "europe-west1"
      }
  - name: random-suffix
    expect: clean
    hcl: |
      resource "random_id" "suffix" {
        byte_length = 3
      }

      resource "google_kms_key_ring" "main" {
        name     = "app-${random_id.suffix.hex}"
        location = "europe-west1"
      }
  - name: suffix-from-the-installer
    expect: google_kms_key_ring.by_env
    hcl: |
      variable "env" {}
      variable "name_suffix" {}
      resource "google_kms_key_ring" "by_env" { name = "seal-${var.env}" }
      resource "google_kms_key_ring" "unique" { name = "seal-${var.name_suffix}" }
