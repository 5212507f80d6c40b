id: gcp-iam-authoritative-lockout
kind: loss
severity: warning
summary: Destroying an authoritative IAM resource removes access that it never granted

match:
  where: "!meant_to_stay(@)"
let:
  target: not_null(args.folder, args.project, args.org_id)
unless:
  - exists: {type: [google_project, google_folder], where: "refers_to(target, @) || same(target, args.project_id)"}
  - derives_from(target, 'module') # a project factory that was not read
fix: >-
  Use *_iam_member resources, and drop this one from the state with a removed block that has destroy = false.
variants:
  - match:
      type: [google_project_iam_policy, google_folder_iam_policy, google_organization_iam_policy]
    label: replaced by an empty policy
    message: >-
      Destroying {{ resource }} writes an empty policy. Owners, Google's service agents and Terraform's own identity lose
      their access.
  - match:
      type: [google_project_iam_binding, google_folder_iam_binding, google_organization_iam_binding]
      where:
        - "!(args.condition)"
        - matches(args.role, '(?i)^roles/(owner|editor|resourcemanager\.organizationAdmin)$|serviceAgent$')
    severity: note # the others lost the role at the first apply
    ephemeral: warning
    label: taken from every member
    message: >-
      Destroying {{ resource }} takes {{ resource.args.role }} from every member, also from those who had it before.
  - match:
      type: [google_project_iam_binding, google_folder_iam_binding, google_organization_iam_binding]
      where: stack.ephemeral && !(args.condition) && starts_with(args.role, 'roles/')
    severity: note
    label: taken from every member
    message: >-
      Destroying {{ resource }} takes {{ resource.args.role }} from every member, also from those to whom another stack gave it.

why: |
  An `*_iam_policy` or `*_iam_binding` does not restore what was there before it. If Terraform's own identity loses access,
  the rest of the destroy fails too. A project or folder that the stack itself creates is not reported.
remedy: |
  Use `*_iam_member`. Drop the old resource with a `removed` block (`destroy = false`) or `terraform state rm`: deleting it
  from the code causes the same wipe.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/tpgiamresource/resource_iam_policy.go
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/tpgiamresource/resource_iam_binding.go
  - https://github.com/hashicorp/terraform-provider-google/issues/9510

tests:
  - name: any-predefined-role-in-an-ephemeral-stack
    ephemeral: true
    expect: {google_project_iam_binding.predefined: note}
    hcl: |
      resource "google_project_iam_binding" "predefined" {
        project = "shared"
        role    = "roles/container.admin"
      }
      resource "google_project_iam_binding" "custom" {
        project = "shared"
        role    = "projects/shared/roles/preview"
      }
  - name: folders-and-organizations
    expect: {google_organization_iam_policy.all: warning, google_folder_iam_binding.agent: note}
    hcl: |
      resource "google_organization_iam_policy" "all" { org_id = "1" }
      resource "google_folder_iam_binding" "agent" {
        folder = "folders/2"
        role   = "roles/container.serviceAgent"
      }
  - name: conditional-or-goes-with-its-folder
    expect: clean
    hcl: |
      resource "google_folder" "own" { deletion_protection = false }
      resource "google_folder_iam_policy" "own" { folder = google_folder.own.name }
      resource "google_project_iam_binding" "temporary" {
        project = "shared"
        role    = "roles/editor"
        condition { title = "until May" }
      }
  - name: policy-on-existing-project
    expect: {google_project_iam_policy.main: warning}
    hcl: |
      data "google_iam_policy" "project" {
        binding {
          role    = "roles/owner"
          members = ["group:platform@example.com"]
        }
      }

      resource "google_project_iam_policy" "main" {
        project     = "example-shared"
        policy_data = data.google_iam_policy.project.policy_data
      }
  - name: editor-binding
    expect: {google_project_iam_binding.editors: note}
    hcl: |
      resource "google_project_iam_binding" "editors" {
        project = "example-shared"
        role    = "roles/editor"
        members = ["group:platform@example.com"]
      }
  - name: additive-member
    expect: clean
    hcl: |
      resource "google_project_iam_member" "editor" {
        project = "example-shared"
        role    = "roles/editor"
        member  = "group:platform@example.com"
      }
  - name: narrow-role-binding
    expect: clean
    hcl: |
      resource "google_project_iam_binding" "viewers" {
        project = "example-shared"
        role    = "roles/pubsub.viewer"
        members = ["group:platform@example.com"]
      }
