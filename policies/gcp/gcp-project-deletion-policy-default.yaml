id: gcp-project-deletion-policy-default
kind: blocker
severity: warning
nature: refusal
summary: deletion_policy defaults to PREVENT
deleted: error

match:
  type:
    - google_project
    - google_secure_source_manager_instance
    - google_secure_source_manager_repository
    - google_oracle_database_goldengate_deployment
  where: google_policy_defaults_to(@, 'PREVENT') && !meant_to_stay(@)
unless:
  - type == 'google_project' && version_newest(provider.version, '< 6.0.0')
  - starts_with(type, 'google_secure_source_manager_') && version_newest(provider.version, '< 7.0.0')
cause: args.deletion_policy
label: deletion_policy defaults to PREVENT
message: Destroy deletes what depends on {{ resource }}, then fails, because its deletion_policy is PREVENT by default.
fix:
  description: Set deletion_policy = "DELETE", or write "PREVENT" or "ABANDON" to record that it should stay.
  safety: weakens-protection
  apply_first: true
  edits:
    - set: {deletion_policy: DELETE}
variants:
  - when: plan_deletes(@)
    severity: error
  - when: within_reach(@, args.deletion_policy)
  - severity: note
    fix: The module has no input for deletion_policy. Use a release of it that has one.
supersedes: gcp-deletion-protection-enabled

why: |
  The refusal is the last step of the destroy, so the default saves an empty project and nothing that was in it.
remedy: |
  Set `deletion_policy = "DELETE"` and apply before destroying. That deletes the whole project, with whatever Terraform does
  not manage in it. `"ABANDON"` keeps the project and lets the destroy finish.
versions: Projects from provider 6.0.0, Secure Source Manager from 7.0.0. The provider block can set a value from 7.33.0.
errors:
  - Cannot destroy project as deletion_policy is set to PREVENT
  - 'cannot destroy \w+ without setting deletion_policy="DELETE"'
recovery: >-
  Set `deletion_policy` to `"DELETE"`, or to `"ABANDON"` to keep the resource, and apply that with `-target` on it. Then
  destroy again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/resourcemanager/resource_google_project.go
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/guides/version_6_upgrade.html.markdown

tests:
  - name: other-types
    expect: [google_secure_source_manager_repository.a, google_oracle_database_goldengate_deployment.a]
    hcl: |
      resource "google_secure_source_manager_repository" "a" {}
      resource "google_oracle_database_goldengate_deployment" "a" {}
  - name: source-manager-on-provider-6
    expect: clean
    hcl: |
      terraform {
        required_providers { google = { source = "hashicorp/google", version = "~> 6.0" } }
      }
      resource "google_secure_source_manager_instance" "a" {}
  - name: argument-absent
    expect: {google_project.sandbox: warning}
    hcl: |
      resource "google_project" "sandbox" {
        name       = "sandbox"
        project_id = "example-sandbox"
      }
  - name: delete-allowed
    expect: clean
    hcl: |
      resource "google_project" "sandbox" {
        name            = "sandbox"
        project_id      = "example-sandbox"
        deletion_policy = "DELETE"
      }
  - name: provider-5
    expect: clean
    hcl: |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "~> 5.0"
          }
        }
      }

      resource "google_project" "sandbox" {
        name       = "sandbox"
        project_id = "example-sandbox"
      }
  - name: provider-block-allows-delete
    expect: clean
    hcl: |
      provider "google" {
        deletion_policy = "DELETE"
      }

      resource "google_project" "sandbox" {
        name       = "sandbox"
        project_id = "example-sandbox"
      }
  - name: a-plan-deletes-it
    expect: {google_project.old: error}
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "google_project.old", "mode": "managed", "type": "google_project", "name": "old",
         "change": {"actions": ["delete"], "before": {"deletion_policy": "PREVENT"}, "after": null}}
      ]}
