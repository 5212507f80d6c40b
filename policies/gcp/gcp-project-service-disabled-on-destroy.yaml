id: gcp-project-service-disabled-on-destroy
kind: loss
severity: note
summary: Destroy turns an API off for the whole project

match:
  type: google_project_service
  where:
    - >-
      args.disable_on_destroy || args.disable_on_destroy == `null`
      && (version_newest(provider.version, '< 7.0.0') || stack.ephemeral && version_possibly(provider.version, '< 7.0.0'))
    - "!google_stays(@)"
unless: args.disable_dependent_services && in_own_google_project(@)
cause: args.disable_on_destroy
label: disables the API at destroy
message: >-
  Destroying {{ resource }} turns the API off for everything else in the project.
  {{ 'The APIs that need it go too.' if resource.args.disable_dependent_services is true
     else 'If another enabled API needs it, the destroy fails instead.' }}
fix:
  description: Set disable_on_destroy = false.
  safety: safe
  apply_first: true
  edits:
    - set: {disable_on_destroy: false}
variants:
  - when: args.disable_on_destroy == `null` && !version_newest(provider.version, '< 7.0.0')
    label: disable_on_destroy defaults to true before provider 7.0.0
    message: >-
      The constraints allow a provider before 7.0.0. With one, destroying {{ resource }} turns the API off for everything
      else in the project.
  - when: in_own_google_project(@)
    message: >-
      Destroy disables the API of {{ resource }} before it deletes the project, and fails if another enabled API needs it.
  - when: referents(args.service)[?block == 'resource' && starts_with(type, 'google_')]
    message: Destroying {{ resource }} turns off a service that this stack made, for whoever else uses it.
  - unless: written(args.disable_on_destroy)
    severity: warning
    label: disable_on_destroy defaults to true
  - {}

why: |
  An API is enabled for a project, not for a stack, so other stacks' workloads stop with it. If another API depends on it,
  the destroy fails with "is depended on by the following active services".
remedy: Set `disable_on_destroy = false` and apply before destroying. The API stays enabled.
versions: The default is true before provider 7.0.0. In an ephemeral stack, constraints that allow such a version get a note.
errors: is depended on by the following active service
recovery: >-
  Take the service out of the state with `terraform state rm`, which leaves the API on, and destroy again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/resourcemanager/resource_google_project_service.go
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/guides/version_7_upgrade.html.markdown
  - https://github.com/hashicorp/terraform-provider-google/issues/5304

tests:
  - name: older-provider-allowed-in-an-ephemeral-stack
    ephemeral: true
    expect: {google_project_service.default: note}
    hcl: |
      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = ">= 5.0" }
        }
      }
      resource "google_project_service" "default" {}
      resource "google_project_service" "kept" { disable_on_destroy = false }
  - name: the-stack-owns-the-project
    expect: {google_project_service.may_fail: note}
    hcl: |
      terraform {
        required_providers { google = { source = "hashicorp/google", version = "~> 6.0" } }
      }
      resource "google_project" "own" { deletion_policy = "DELETE" }
      resource "google_project_service" "may_fail" { project = google_project.own.project_id }
      resource "google_project_service" "with_dependents" {
        project                    = google_project.own.project_id
        disable_dependent_services = true
      }
  - name: abandoned
    expect: clean
    hcl: |
      resource "google_project_service" "compute" {
        disable_on_destroy = true
        deletion_policy    = "ABANDON"
      }
  - name: default-on-provider-6
    expect: {google_project_service.compute: warning}
    hcl: |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "~> 6.0"
          }
        }
      }

      resource "google_project_service" "compute" {
        project = "example-shared"
        service = "compute.googleapis.com"
      }
  - name: explicitly-disabled
    expect: {google_project_service.compute: note}
    hcl: |
      resource "google_project_service" "compute" {
        project            = "example-shared"
        service            = "compute.googleapis.com"
        disable_on_destroy = true
      }
  - name: left-enabled
    expect: clean
    hcl: |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "~> 6.0"
          }
        }
      }

      resource "google_project_service" "compute" {
        project            = "example-shared"
        service            = "compute.googleapis.com"
        disable_on_destroy = false
      }
  - name: default-on-provider-7
    expect: clean
    hcl: |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "~> 7.0"
          }
        }
      }

      resource "google_project_service" "compute" {
        project = "example-shared"
        service = "compute.googleapis.com"
      }
  - name: service-of-this-stack
    expect: {google_project_service.api: note}
    hcl: |
      terraform {
        required_providers {
          google = {
            version = "~> 6.0"
          }
        }
      }
      resource "google_api_gateway_api" "main" {}
      resource "google_project_service" "api" {
        service = google_api_gateway_api.main.managed_service
      }
