id: gcp-firestore-database-abandoned
kind: leak
severity: warning
summary: A Firestore database is left in place by default

match:
  type: google_firestore_database
  where: google_policy_defaults_to(@, 'ABANDON') && !meant_to_stay(@) && !in_own_google_project(@)
let:
  can_delete: version_newest(provider.version, '>= 5.8.0')
cause: args.deletion_policy
label: deletion_policy defaults to ABANDON
message: >-
  Destroy reports success, but leaves {{ resource }} and its data in place. The next apply fails with "Database already
  exists".
fix:
  description: >-
    {{ 'Set' if can_delete else 'Require provider 5.8.0 or later, and set' }} deletion_policy = "DELETE", or write
    "ABANDON" to record that it should stay.
  safety: weakens-protection
  apply_first: true
  edits:
    - when: can_delete
      set: {deletion_policy: DELETE}
variants:
  - when: can_delete && args.delete_protection_state != 'DELETE_PROTECTION_ENABLED'
    nature: refusal
    ephemeral: warning
  - severity: note # the author has protected it, or has no argument to write
    ephemeral: warning

why: Unlike other Google resources, the database has `ABANDON` as its default `deletion_policy`.
remedy: Set `deletion_policy = "DELETE"` and apply before destroying. All documents then go with the database.
versions: Before provider 5.8.0 the database cannot be deleted at all.
errors: Database already exists
recovery: >-
  Import the database that the last destroy left, or delete it with `gcloud firestore databases delete` if its documents
  may go. Then apply again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/firestore/resource_firestore_database.go
  - https://github.com/hashicorp/terraform-provider-google/issues/16488

tests:
  - name: abandoned-on-purpose-or-goes-with-its-project
    expect: clean
    hcl: |
      resource "google_project" "own" { deletion_policy = "DELETE" }
      resource "google_firestore_database" "own" { project = google_project.own.project_id }
      resource "google_firestore_database" "kept" { deletion_policy = "ABANDON" }
  - name: argument-absent
    expect: {google_firestore_database.app: warning}
    hcl: |
      resource "google_firestore_database" "app" {
        name        = "app"
        location_id = "eur3"
        type        = "FIRESTORE_NATIVE"
      }
  - name: really-deleted
    expect: clean
    hcl: |
      resource "google_firestore_database" "app" {
        name            = "app"
        location_id     = "eur3"
        type            = "FIRESTORE_NATIVE"
        deletion_policy = "DELETE"
      }
  - name: a-plan-fills-in-the-default
    expect: {google_firestore_database.old: warning}
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "google_firestore_database.old", "mode": "managed", "type": "google_firestore_database", "name": "old",
         "change": {"actions": ["delete"], "before": {"deletion_policy": "ABANDON"}, "after": null}}
      ]}
  - name: permanent
    permanent: true
    expect: {google_firestore_database.app: note}
    hcl: resource "google_firestore_database" "app" { name = "app" }
