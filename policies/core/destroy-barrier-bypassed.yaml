id: destroy-barrier-bypassed
kind: blocker
severity: note
nature: accident
summary: One of several like resources skips the wait that the others go through

match:
  role: barrier
  where: type == 'time_sleep' || runs(@, '^\s*sleep\s+\S+\s*$')
let:
  prefix: if(module.address, concat(module.address, '.'), '')
with:
  parent:
    role: infrastructure
    where: >-
      refers_to(resource.args, @)
      || glob(address, map(&concat(prefix, capture(@, '^[^\[]+')), resource.depends_on))
      || glob(address, map(&concat(prefix, capture(@, '^[^\[]+'), '.*'), resource.depends_on))
  waiting:
    block: [resource, module]
    where:
      - refers_to(args, parent) && !has_role(@, 'utility')
      - module.address == resource.module.address
      - depends_on[?capture(@, '^[^\[]+') == concat(resource.type, '.', resource.name)]
  bypassing:
    block: [resource, module]
    where:
      - refers_to(args, parent)
      - type == waiting.type && module.address == resource.module.address
      - "!destroyed_before(@, resource) && !destroyed_before(resource, @)"
unless: barrier_between(bypassing, parent)
at: bypassing
label: does not go through the wait
message: >-
  {{ resource }} holds back the delete of {{ parent }} after {{ waiting }} is gone, but not after {{ bypassing }}. If its
  clean-up takes as long, the delete of {{ parent }} fails.
related:
  resource: the wait
  waiting: goes through it
order:
  first: bypassing
  then: resource
fix:
  description: "{{ order_before(bypassing, resource) }}."
  safety: safe
  apply_first: true

why: |
  A wait at destroy starts when all that depends on it is gone. A resource that uses the same parent without depending on the
  wait is deleted in parallel with it, and gets less time or none. Only a resource of the same type, or a call of the same
  module, as one that does wait is reported.
remedy: Add the wait to its `depends_on`, and apply, so that the order is in the state.
recovery: |
  Wait for the clean-up in the background to end, and destroy again.
evidence: reports
sources:
  - https://github.com/terraform-google-modules/terraform-example-foundation/commit/0a3a7b65a228801fd943dca20ea165e6110e79a5

tests:
  - name: only-the-like-user-of-the-same-parent
    expect: google_project.hasty
    hcl: |
      resource "google_folder" "team" {}
      resource "time_sleep" "projects" {
        destroy_duration = "60s"
        depends_on       = [google_folder.team]
      }
      resource "google_project" "patient" {
        folder_id  = google_folder.team.id
        depends_on = [time_sleep.projects]
      }
      resource "google_project" "hasty" { folder_id = google_folder.team.id }
      resource "google_project" "elsewhere" { folder_id = "folders/1" }
      resource "google_folder_iam_member" "viewer" { folder = google_folder.team.id }
  - name: calls-of-one-module
    expect: module.hasty
    hcl: |
      resource "aws_subnet" "main" {}
      resource "terraform_data" "release" {
        input = aws_subnet.main.id
        provisioner "local-exec" {
          when    = destroy
          command = "sleep 120"
        }
      }
      module "patient" {
        source     = "example/service/aws"
        subnet     = aws_subnet.main.id
        depends_on = [terraform_data.release]
      }
      module "hasty" {
        source = "example/service/aws"
        subnet = aws_subnet.main.id
      }
  - name: a-wait-at-create-only
    expect: clean
    hcl: |
      resource "google_folder" "team" {}
      resource "time_sleep" "ready" {
        create_duration = "60s"
        depends_on      = [google_folder.team]
      }
      resource "google_project" "a" {
        folder_id  = google_folder.team.id
        depends_on = [time_sleep.ready]
      }
      resource "google_project" "b" { folder_id = google_folder.team.id }
  - name: behind-the-wait-through-another
    expect: clean
    hcl: |
      resource "google_folder" "team" {}
      resource "time_sleep" "projects" {
        destroy_duration = "60s"
        depends_on       = [google_folder.team]
      }
      resource "google_project" "a" {
        folder_id  = google_folder.team.id
        depends_on = [time_sleep.projects]
      }
      resource "google_project" "b" {
        folder_id  = google_folder.team.id
        depends_on = [google_project.a]
      }
