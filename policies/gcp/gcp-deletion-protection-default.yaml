id: gcp-deletion-protection-default
kind: blocker
severity: warning
nature: refusal
summary: Deletion protection is on because nothing turns it off
deleted: error

match:
  role: google-protected-by-default
  where: "!meant_to_stay(@) && !google_abandons(@)"
let:
  switch: not_null(rows('guards', @)[?by_default].argument | [0], 'deletion_protection')
  setting: get(args, switch)
# A default that a registry module or a plan fills in counts as left out.
when: setting == `null` || (setting == `true` && !written(setting))
# These were removed before the protection came, so only an older provider can run such code.
unless:
  - >-
    type == 'google_container_cluster'
    && (is_set(args.zone) || is_set(args.additional_zones) || is_set(args.master_auth.username))
  # A warehouse has dozens of tables, and nobody writes the default out on each.
  - type == 'google_bigquery_table' && lasts(@)
cause: setting
label: "{{ switch }} defaults to true"
message: >-
  The provider refuses to delete or replace {{ resource }}, because {{ switch }} is on by default. What depends on it
  is already gone by then.
fix:
  description: Set {{ switch }} = false, or write true to record that the protection is wanted.
  safety: weakens-protection
  apply_first: true
  edits:
    - set: {"{{ switch }}": false}
variants:
  - when: plan_deletes(@)
    severity: error
  # The default is most likely wanted on a table of data.
  # Code for Terraform 0.11 probably runs on a provider from before it.
  - when: within_reach(@, setting) && (type == 'google_bigquery_table' || stack.legacy)
    severity: note
  - when: within_reach(@, setting) && rows('guards', @)[?nature == 'accident']
    nature: accident
    ephemeral: error
  - when: within_reach(@, setting)
  - severity: note
    fix: The module has no input for {{ switch }}. Use a release of it that has one.

why: |
  The Google provider protects many types unless told not to, and each major release has added some. The plan looks fine.
  The refusal comes at the delete, after node pools, databases and users have been destroyed.
remedy: |
  Set the argument to `false` and apply before destroying: the delete reads it from the state. A later replacement then
  deletes the data too. Where the protection is wanted, write `true`.
versions: >-
  By type, from provider 3.22.0 (Bigtable), 3.44.0 (Cloud SQL), 3.45.0 (Spanner), 3.58.0 (BigQuery tables), 4.20.0
  (certificate authorities), 5.0.0 (GKE), 6.0.0 (Cloud Run, folders, Managed AD, Redis clusters), 6.11.0 (Workflows), 6.13.0
  (Oracle) and 7.0.0 (AlloyDB).
errors:
  - 'because deletion_protection is set to true'
  - 'without setting deletion_protection=false'
recovery: |
  Turn the protection off, and apply that to this resource alone with -target, so that nothing that is gone is built again.
  Then run the destroy again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/container/resource_container_cluster.go
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/guides/version_6_upgrade.html.markdown
  - https://github.com/GoogleCloudPlatform/microservices-demo/issues/2240

tests:
  - name: written-for-0-11
    expect: {google_container_cluster.main: note}
    hcl: |
      variable "name" { type = "string" }
      resource "google_container_cluster" "main" {}
  - name: arguments-of-an-older-provider
    expect: clean
    hcl: resource "google_container_cluster" "main" { zone = "us-east1-b" }
  - name: each-type-has-its-own-first-version
    expect: [google_sql_database_instance.a, google_bigquery_table.a, google_privateca_certificate_authority.a]
    hcl: |
      terraform {
        required_providers { google = { source = "hashicorp/google", version = "~> 4.0" } }
      }
      resource "google_sql_database_instance" "a" {}
      resource "google_bigquery_table" "a" { deletion_protection = null }
      resource "google_privateca_certificate_authority" "a" {}
      resource "google_container_cluster" "a" {}
      resource "google_workflows_workflow" "a" {}
      resource "google_alloydb_cluster" "a" {}
  - name: another-name-for-the-switch
    ephemeral: true
    expect: {google_redis_cluster.unset: error}
    hcl: |
      resource "google_redis_cluster" "unset" {}
      resource "google_memorystore_instance" "off" { deletion_protection_enabled = "false" }
  - name: chosen-unknown-or-abandoned
    expect: clean
    hcl: |
      variable "protect" {}
      resource "google_folder" "chosen" { deletion_protection = true }
      resource "google_folder" "unknown" { deletion_protection = var.protect }
      resource "google_folder" "abandoned" { deletion_policy = "ABANDON" }
  - name: default-of-a-registry-module
    expect: {module.gke: warning}
    hcl: |
      module "gke" {
        source  = "terraform-google-modules/kubernetes-engine/google"
        version = "~> 33.0"
      }
  - name: gke-argument-absent
    expect: {google_container_cluster.main: warning}
    hcl: |
      resource "google_container_cluster" "main" {
        name             = "main"
        location         = "europe-west1"
        enable_autopilot = true
      }
  - name: cloud-run-on-provider-6
    expect: {google_cloud_run_v2_service.api: warning}
    hcl: |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "~> 6.0"
          }
        }
      }

      resource "google_cloud_run_v2_service" "api" {
        name     = "api"
        location = "europe-west1"

        template {
          containers {
            image = "example.test/api:1"
          }
        }
      }
  - name: gke-protection-off
    expect: clean
    hcl: |
      resource "google_container_cluster" "main" {
        name                = "main"
        location            = "europe-west1"
        enable_autopilot    = true
        deletion_protection = false
      }
  - name: cloud-run-on-provider-5
    expect: clean
    hcl: |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "~> 5.40"
          }
        }
      }

      resource "google_cloud_run_v2_service" "api" {
        name     = "api"
        location = "europe-west1"

        template {
          containers {
            image = "example.test/api:1"
          }
        }
      }
  - name: redis-instance-is-off-by-default
    expect: clean
    hcl: |
      resource "google_redis_instance" "cache" {
        name           = "cache"
        memory_size_gb = 1
      }
  - name: a-plan-fills-in-the-default
    expect: {google_folder.old: error, google_folder.new: warning}
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "google_folder.old", "mode": "managed", "type": "google_folder", "name": "old",
         "change": {"actions": ["delete"], "before": {"deletion_protection": true}, "after": null}},
        {"address": "google_folder.new", "mode": "managed", "type": "google_folder", "name": "new",
         "change": {"actions": ["create"], "before": null, "after": {"deletion_protection": true}}}
      ]}
  - name: state-refuses-every-destroy
    expect: {google_container_cluster.main: note}
    hcl: |
      resource "google_project" "main" {
        lifecycle {
          prevent_destroy = true
        }
      }
      resource "google_container_cluster" "main" {}
  - name: table-of-data
    expect: {google_bigquery_table.events: note}
    hcl: |
      resource "google_bigquery_table" "events" {}
  - name: table-in-an-ephemeral-stack
    expect: {google_bigquery_table.events: error}
    ephemeral: true
    hcl: |
      resource "google_bigquery_table" "events" {}
  - name: storage-batch-job
    expect: google_storage_batch_operations_job.purge
    hcl: |
      resource "google_storage_batch_operations_job" "purge" {
        job_id = "purge"
      }
  - name: permanent-root
    permanent: true
    expect: {google_sql_database_instance.db: note, google_cloud_run_v2_job.job: warning}
    hcl: |
      resource "google_sql_database_instance" "db" {}
      resource "google_cloud_run_v2_job" "job" {}
      resource "google_bigquery_table" "events" {}
