id: gcp-storage-bucket-not-emptied
kind: blocker
severity: note
nature: refusal
ephemeral: warning
summary: A bucket that holds objects cannot be deleted
deleted: warning

match:
  type: google_storage_bucket
  where: "!(args.force_destroy) && !google_stays(@)"
let:
  write_roles: >-
    ['roles/storage.admin', 'roles/storage.objectAdmin', 'roles/storage.objectCreator', 'roles/storage.objectUser',
     'roles/storage.legacyBucketWriter']
collect:
  sinks:
    type: "google_logging_*_sink"
    where: >-
      refers_to(args.destination, resource) || same(args.destination, concat('storage.googleapis.com/', resource.args.name))
  logged:
    type: google_storage_bucket
    where: refers_to(args.logging.log_bucket, resource) || same(args.logging.log_bucket, resource.args.name)
  grants:
    type: [google_storage_bucket_iam_member, google_storage_bucket_iam_binding]
    where:
      - refers_to(args.bucket, resource) || same(args.bucket, resource.args.name)
      - contains(write_roles, args.role)
cause: args.force_destroy
label: force_destroy is off
message: >-
  {{ resource }} gets objects through {{ sinks + logged + grants }}, so destroy fails with "Error trying to delete
  bucket ... without `force_destroy` set to true".
related:
  "[sinks, logged][]": writes to the bucket
  grants: lets others write to it
fix:
  description: Set force_destroy = true, which deletes every object, or write false to record that they should block.
  safety: weakens-protection
  apply_first: true
  edits:
    - set: {force_destroy: true}
variants:
  - when: overlooked(@, args.force_destroy) && (sinks || logged || grants)
    severity: warning
  - when: sinks || logged || grants
  - when: args.versioning.enabled && refusal_is_news(@, args.force_destroy)
    message: Destroy fails if {{ resource }} holds any object, even an old version, because force_destroy is off.
  - when: refusal_is_news(@, args.force_destroy)
    unless:
      - exists:
          type: google_storage_bucket_object
          where: refers_to(args.bucket, resource) || same(args.bucket, resource.args.name)
    message: Destroy fails if {{ resource }} holds any object, because force_destroy is off.

why: |
  The provider deletes a bucket's objects and noncurrent versions only with `force_destroy`. The finding is a warning when
  the configuration shows a writer: a log sink, access logs, a grant of a write role, or versioning.
remedy: |
  Set `force_destroy = true` and apply before destroying. A destroy or a replacement then deletes every object.
versions: Before provider 7.21.0, `force_destroy` could itself fail on a bucket with very many objects.
errors:
  - 'Error trying to delete bucket .*without .force_destroy. set to true'
recovery: |
  Delete its objects and their old versions, and run the destroy again. Or set force_destroy = true and apply that with -target
  first, as the delete reads it from the state.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/storage/resource_storage_bucket.go
  - https://github.com/terraform-google-modules/terraform-google-project-factory/issues/546

tests:
  - name: signs-of-a-writer
    expect:
      google_storage_bucket.logs: warning
      google_storage_bucket.versioned: note
      google_storage_bucket.written: warning
      google_storage_bucket.read: note
    hcl: |
      resource "google_storage_bucket" "logs" { name = "logs" }
      resource "google_storage_bucket" "versioned" {
        versioning { enabled = true }
        logging { log_bucket = "logs" }
      }
      resource "google_storage_bucket" "written" {}
      resource "google_storage_bucket_iam_member" "writer" {
        bucket = google_storage_bucket.written.name
        role   = "roles/storage.objectCreator"
      }
      resource "google_storage_bucket" "read" {}
      resource "google_storage_bucket_iam_member" "reader" {
        bucket = google_storage_bucket.read.name
        role   = "roles/storage.objectViewer"
      }
      resource "google_storage_bucket" "chosen" {
        force_destroy = false
        versioning { enabled = true }
      }
  - name: meant-to-stay
    expect: clean
    hcl: |
      resource "google_storage_bucket" "abandoned" { deletion_policy = "ABANDON" }
      resource "google_storage_bucket" "protected" {
        lifecycle { prevent_destroy = true }
      }
  - name: log-sink-destination
    expect: {google_storage_bucket.logs: warning}
    hcl: |
      resource "google_storage_bucket" "logs" {
        name     = "example-logs"
        location = "EU"
      }

      resource "google_logging_project_sink" "archive" {
        name        = "archive"
        destination = "storage.googleapis.com/${google_storage_bucket.logs.name}"
      }
  - name: force-destroy
    expect: clean
    hcl: |
      resource "google_storage_bucket" "logs" {
        name          = "example-logs"
        location      = "EU"
        force_destroy = true
      }

      resource "google_logging_project_sink" "archive" {
        name        = "archive"
        destination = "storage.googleapis.com/${google_storage_bucket.logs.name}"
      }
  - name: only-managed-objects
    expect: clean
    hcl: |
      resource "google_storage_bucket" "source" {
        name     = "example-source"
        location = "EU"
      }

      resource "google_storage_bucket_object" "config" {
        bucket  = google_storage_bucket.source.name
        name    = "config.json"
        content = "{}"
      }
