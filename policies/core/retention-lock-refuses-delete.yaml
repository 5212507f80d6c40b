id: retention-lock-refuses-delete
kind: guard
severity: note
nature: protection
summary: A lock that an apply cannot lift makes the service refuse the delete
covers: [aws-compliance-retention-lock, gcp-storage-bucket-retention]

match:
  table: retention-locks
  where: row_applies(@, row)
unless:
  - kept && !plan_deletes(@)
  - google_abandons(@)
  - referents(get(args, row.of))[?kept]
cause: each_at(@, row.when)[0]
label: an apply cannot lift this
message: Destroy fails on {{ resource }} until {{ row.until }}, because {{ row.when }} locks it.
fix: Leave the lock out where the data is disposable. Otherwise list the resource under keep.

why: |
  A compliance lock holds against everyone, also the account's owner, so there is no flag to turn off before a destroy. The
  table `retention-locks` lists the arguments.
remedy: |
  Set the lock only in environments that stay. Keep locked data in a configuration that is never destroyed.
recovery: Take the resource out of the state, finish the destroy, and delete it when the lock has run out.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a2/website/docs/r/logging_project_bucket_config.html.markdown

tests:
  - name: locked
    ephemeral: true
    expect: {google_logging_project_bucket_config.audit: error}
    hcl: resource "google_logging_project_bucket_config" "audit" { locked = true }
  - name: open-or-got-round
    expect: clean
    hcl: |
      resource "google_logging_project_bucket_config" "audit" { locked = false }
      resource "aws_s3_object" "report" { object_lock_mode = "GOVERNANCE" }
      resource "aws_fsx_ontap_volume" "main" {
        bypass_snaplock_enterprise_retention = true
        snaplock_configuration { snaplock_type = "ENTERPRISE" }
      }
  - name: a-number-of-days
    expect: {google_gke_backup_backup_plan.week: note}
    hcl: |
      resource "google_gke_backup_backup_plan" "week" {
        retention_policy { backup_delete_lock_days = 7 }
      }
      resource "google_gke_backup_backup_plan" "none" {
        retention_policy { backup_delete_lock_days = 0 }
      }
  - name: its-bucket-is-kept
    keep: aws_s3_bucket.records
    expect: clean
    hcl: |
      resource "aws_s3_bucket" "records" {}
      resource "aws_s3_bucket_versioning" "records" {
        bucket = aws_s3_bucket.records.id
        versioning_configuration { mfa_delete = "Enabled" }
      }
