id: gcp-deletion-protection-enabled
kind: guard
severity: note
nature: protection
summary: Deletion protection is switched on

match:
  type: "google_*"
  where: "!kept"
let:
  setting: get(args, switch)
  by_default: has_role(@, 'google-protected-by-default') && !written(setting)
unless: google_abandons(@)
cause: setting
label: refuses the delete
message: >-
  {{ switch }} stops the delete of {{ resource }}, after what depends on it has been destroyed.
fix:
  description: If it should go with the stack, turn {{ switch }} off. Otherwise list it under `keep`.
  safety: weakens-protection
  apply_first: true
  edits:
    - set_from: {"{{ switch }}": allowing}
variants:
  - let: {switch: row.argument, allowing: row.allows}
    match: {table: guards}
    when: setting == row.refuses && !(by_default && matches(switch, '^delet(e|ion)_protection'))
  - let: {switch: "'deletion_policy'"}
    when: facts.google_deletion_policy == 'PREVENT'
    cause: facts.google_deletion_policy
    message: deletion_policy = "PREVENT" stops the delete of {{ resource }}, after what depends on it has been destroyed.
    fix:
      description: If it should go with the stack, set deletion_policy = "DELETE" on it. Otherwise list it under `keep`.
      safety: weakens-protection
      apply_first: true
      edits:
        - set: {deletion_policy: DELETE}

why: |
  The provider or the API refuses the delete, but only when Terraform gets to it, so the resources that depend on this one
  are lost. Cloud SQL has two switches, one in the provider and one in the API, and both must be off.
remedy: |
  Nothing, if the resource should outlive the stack. Otherwise turn the switch off and apply before destroying.
versions: Almost every resource, and the provider block, has `deletion_policy` from provider 7.33.0.
errors:
  - 'because deletion_protection is set to true'
  - 'without setting deletion_protection=false'
  - 'without setting deletion_policy='
  - 'deletion.?protect'
recovery: |
  Turn the protection off, and apply that to this resource alone with -target, so that nothing that is gone is built again.
  Then run the destroy again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/tpgresource/utils.go
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/guides/provider_reference.html.markdown
  - https://github.com/hashicorp/terraform-provider-google/issues/22535

tests:
  - name: every-switch
    ephemeral: true
    expect:
      google_compute_instance.a: error
      google_filestore_instance.a: error
      google_spanner_database.a: error
      google_bigtable_table.a: error
      google_firestore_database.a: error
      google_workbench_instance.a: error
      google_project.a: error
    hcl: |
      resource "google_compute_instance" "a" { deletion_protection = "true" }
      resource "google_filestore_instance" "a" { deletion_protection_enabled = true }
      resource "google_spanner_database" "a" {
        deletion_protection    = false
        enable_drop_protection = true
      }
      resource "google_bigtable_table" "a" { deletion_protection = "PROTECTED" }
      resource "google_firestore_database" "a" {
        deletion_policy         = "DELETE"
        delete_protection_state = "DELETE_PROTECTION_ENABLED"
      }
      resource "google_workbench_instance" "a" { enable_deletion_protection = true }
      resource "google_project" "a" { deletion_policy = "PREVENT" }
  - name: never-reaches-the-delete
    keep: google_compute_instance.kept
    expect: clean
    hcl: |
      resource "google_compute_instance" "kept" { deletion_protection = true }
      resource "google_compute_instance" "abandoned" {
        deletion_protection = true
        deletion_policy     = "ABANDON"
      }
      resource "google_firestore_database" "a" { delete_protection_state = "DELETE_PROTECTION_ENABLED" }
      resource "google_bigtable_table" "a" { deletion_protection = "UNPROTECTED" }
  - name: iam-ignores-the-provider
    expect: clean
    hcl: |
      provider "google" { deletion_policy = "PREVENT" }
      resource "google_project_iam_binding" "a" { role = "roles/viewer" }
  - name: gke-explicitly-protected
    expect: {google_container_cluster.main: note}
    hcl: |
      resource "google_container_cluster" "main" {
        name                = "main"
        location            = "europe-west1"
        enable_autopilot    = true
        deletion_protection = true
      }
  - name: sql-api-level-switch
    expect: {google_sql_database_instance.main: note}
    hcl: |
      resource "google_sql_database_instance" "main" {
        name                = "main"
        database_version    = "POSTGRES_16"
        deletion_protection = false

        settings {
          tier                        = "db-custom-1-3840"
          deletion_protection_enabled = true
        }
      }
  - name: provider-wide-prevent
    expect: {google_pubsub_topic.events: note}
    hcl: |
      provider "google" {
        deletion_policy = "PREVENT"
      }

      resource "google_pubsub_topic" "events" {
        name = "events"
      }
  - name: sql-both-switches-off
    expect: clean
    hcl: |
      resource "google_sql_database_instance" "main" {
        name                = "main"
        database_version    = "POSTGRES_16"
        deletion_protection = false

        settings {
          tier                        = "db-custom-1-3840"
          deletion_protection_enabled = false
        }
      }
  - name: resource-overrides-provider
    expect: clean
    hcl: |
      provider "google" {
        deletion_policy = "PREVENT"
      }

      resource "google_pubsub_topic" "events" {
        name            = "events"
        deletion_policy = "DELETE"
      }
  - name: a-plan-deletes-what-is-not-protected-by-default
    expect: {google_compute_instance.old: error}
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "google_compute_instance.old", "mode": "managed", "type": "google_compute_instance", "name": "old",
         "change": {"actions": ["delete"], "before": {"deletion_protection": true}, "after": null}},
        {"address": "google_folder.old", "mode": "managed", "type": "google_folder", "name": "old",
         "change": {"actions": ["delete"], "before": {"deletion_protection": true}, "after": null}}
      ]}
  - name: rare-types-ignore-the-provider
    expect: clean
    hcl: |
      provider "google" {
        deletion_policy = "PREVENT"
      }
      resource "google_kms_key_ring" "r" {}
      resource "google_kms_secret_ciphertext" "c" {}
  - name: provider-policy-on-a-type-that-has-none
    expect: clean
    hcl: |
      provider "google" {
        deletion_policy = "PREVENT"
      }

      resource "google_artifact_registry_project_config" "this" {}
