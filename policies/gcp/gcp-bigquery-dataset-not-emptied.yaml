id: gcp-bigquery-dataset-not-emptied
kind: blocker
severity: note
nature: refusal
ephemeral: warning
summary: Tables that Terraform did not create keep a dataset from being deleted
deleted: warning

match:
  type: google_bigquery_dataset
  where: "!(args.delete_contents_on_destroy) && !google_stays(@)"
let:
  write_roles: "['roles/bigquery.dataEditor', 'roles/bigquery.dataOwner', 'roles/bigquery.admin']"
collect:
  writers:
    type:
      - "google_logging_*_sink"
      - google_bigquery_data_transfer_config
      - google_container_cluster
      - google_datastream_stream
    where: >-
      refers_to(not_null(args.destination, args.destination_dataset_id, args.resource_usage_export_config,
                         args.destination_config), resource)
  grants:
    type: [google_bigquery_dataset_iam_member, google_bigquery_dataset_iam_binding, google_bigquery_dataset_access]
    where:
      - refers_to(args.dataset_id, resource) || same(args.dataset_id, resource.args.dataset_id)
      - contains(write_roles, args.role)
cause: args.delete_contents_on_destroy
label: its tables are not deleted
message: >-
  {{ writers[0] }} creates tables in {{ resource }}, so its delete fails with "Dataset ... is still in use".
related:
  writers: creates tables in it
  grants: lets others create tables
fix:
  description: >-
    Set delete_contents_on_destroy = true, which deletes every table, or write false to record that they should block.
  safety: weakens-protection
  apply_first: true
  edits:
    - set: {delete_contents_on_destroy: true}
variants:
  - when: writers && overlooked(@, args.delete_contents_on_destroy)
    severity: warning
  - when: writers
  - when: grants || args.access[?contains(write_roles, role)]
    message: Others may create tables in {{ resource }}. If they do, its delete fails with "Dataset ... is still in use".

why: |
  Log sinks, GKE usage metering, transfers and Datastream create tables that are in no state. Retrying does not help.
remedy: Set `delete_contents_on_destroy = true` and apply before destroying. Every table then goes with the dataset.
errors: 'Dataset \S+ is still in use'
recovery: >-
  If the tables may go, delete them, or set `delete_contents_on_destroy = true` and apply that with `-target` on the
  dataset. Then destroy again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/bigquery/resource_bigquery_dataset.go
  - https://github.com/hashicorp/terraform-provider-google/issues/6688

tests:
  - name: other-writers
    expect:
      google_bigquery_dataset.usage: warning
      google_bigquery_dataset.transfers: warning
      google_bigquery_dataset.shared: note
    hcl: |
      resource "google_bigquery_dataset" "usage" {}
      resource "google_container_cluster" "main" {
        resource_usage_export_config {
          bigquery_destination { dataset_id = google_bigquery_dataset.usage.dataset_id }
        }
      }
      resource "google_bigquery_dataset" "transfers" {}
      resource "google_bigquery_data_transfer_config" "daily" {
        destination_dataset_id = google_bigquery_dataset.transfers.dataset_id
      }
      resource "google_bigquery_dataset" "shared" {}
      resource "google_bigquery_dataset_iam_member" "editor" {
        dataset_id = google_bigquery_dataset.shared.dataset_id
        role       = "roles/bigquery.dataEditor"
      }
  - name: log-sink-creates-tables
    expect: {google_bigquery_dataset.requests: warning}
    hcl: |
      resource "google_bigquery_dataset" "requests" {
        dataset_id = "requests"
        location   = "EU"
      }

      resource "google_logging_project_sink" "requests" {
        name        = "requests"
        destination = "bigquery.googleapis.com/${google_bigquery_dataset.requests.id}"
      }
  - name: contents-deleted
    expect: clean
    hcl: |
      resource "google_bigquery_dataset" "requests" {
        dataset_id                 = "requests"
        location                   = "EU"
        delete_contents_on_destroy = true
      }

      resource "google_logging_project_sink" "requests" {
        name        = "requests"
        destination = "bigquery.googleapis.com/${google_bigquery_dataset.requests.id}"
      }
  - name: only-managed-tables
    expect: clean
    hcl: |
      resource "google_bigquery_dataset" "requests" {
        dataset_id = "requests"
        location   = "EU"
      }

      resource "google_bigquery_table" "events" {
        dataset_id          = google_bigquery_dataset.requests.dataset_id
        table_id            = "events"
        deletion_protection = false
      }
