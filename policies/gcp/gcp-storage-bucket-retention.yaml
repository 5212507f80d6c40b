id: gcp-storage-bucket-retention
kind: guard
severity: note
nature: protection
summary: A retention policy keeps a bucket's objects, whatever force_destroy says

match:
  type: google_storage_bucket
  where: args.retention_policy && !kept && !google_abandons(@)
cause: args.retention_policy
label: force_destroy cannot override this
message: Destroy fails while {{ resource }} holds an object that is younger than its retention period.
fix:
  description: If the bucket should go with the stack, remove the retention_policy block. Otherwise list it under `keep`.
  apply_first: true
variants:
  - when: args.retention_policy.is_locked
    fix: The policy is locked. Wait until every object has aged out, or list the bucket under `keep`.
  - {}

why: |
  The provider never lifts a retention policy, so the deletes of young objects fail and the bucket stays.
remedy: |
  Remove an unlocked policy and apply before destroying. A locked one cannot be removed: wait, or abandon the bucket.
errors: contains objects that have not met the retention period yet
recovery: >-
  Remove the retention policy if it is not locked. Otherwise take the bucket out of the state with `terraform state rm`,
  and delete it when the retention ends. Then destroy again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/storage/resource_storage_bucket.go
  - https://github.com/hashicorp/terraform-provider-google/issues/6037

tests:
  - name: locked-and-abandoned
    expect: google_storage_bucket.locked
    hcl: |
      resource "google_storage_bucket" "locked" {
        retention_policy { is_locked = true }
      }
      resource "google_storage_bucket" "abandoned" {
        deletion_policy = "ABANDON"
        retention_policy { retention_period = 60 }
      }
  - name: force-destroy-with-retention
    expect: {google_storage_bucket.logs: note}
    hcl: |
      resource "google_storage_bucket" "logs" {
        name          = "example-logs"
        location      = "EU"
        force_destroy = true

        retention_policy {
          retention_period = 2592000
        }
      }
  - name: soft-delete-only
    expect: clean
    hcl: |
      resource "google_storage_bucket" "logs" {
        name          = "example-logs"
        location      = "EU"
        force_destroy = true

        soft_delete_policy {
          retention_duration_seconds = 604800
        }
      }
