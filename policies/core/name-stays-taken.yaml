id: name-stays-taken
kind: leak
severity: note
nature: accident
summary: A name stays taken after its resource is deleted, so the next apply fails

match:
  table: held-names
  where: ["action == 'replace' || !(stack.lasting)", "in_versions(@, row.versions)", "meets_row(@, row)"]
let:
  taken: get(args, row.name)
when: is_set(taken)
unless:
  - meant_to_stay(@) || args.deletion_policy == 'ABANDON'
cause: taken
label: this name stays taken
fix: Add a random_id suffix to {{ row.name }}, or keep the resource in a stack that stays.
variants:
  - when:
      - action == 'replace'
      - same(taken, get(change.after.args, row.name))
      - "!(row.within[?!same(get(resource.args, @), get(resource.change.after.args, @))])"
      - same(args.project, change.after.args.project) || !is_set(args.project) && !is_set(change.after.args.project)
    severity: warning
    message: "{{ resource }} is deleted, and then cannot be made again: its {{ row.name }} stays taken {{ row.held }}."
    fix: Change {{ row.name }} in the same apply.
  - when: "!(stack.lasting)"
    unless:
      - made_unique(taken) || goes_with_its_owner(arguments_at(@, row.within))
      # The caller of a module chooses the name.
      - stack.reusable && derives_from([taken, arguments_at(@, row.within)], 'var.*')
      - "!(row.global) && starts_with(type, 'google_') && in_own_google_project(@)"
    message: The next apply can fail after {{ resource }} is destroyed, because its {{ row.name }} stays taken {{ row.held }}.

why: The service keeps a deleted resource for a while so that it can be restored, or never hands out a name twice.
remedy: Give the names of a stack that is rebuilt a random suffix, or keep such resources in a stack that stays.
recovery: Apply with another name. Where the service can restore the deleted resource, restore it and import it instead.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/1101
  - https://github.com/hashicorp/terraform-provider-google/issues/14776
  - https://github.com/terraform-google-modules/terraform-google-bastion-host/issues/14
  - https://github.com/forseti-security/terraform-google-forseti/issues/251

tests:
  - name: fixed-name
    ephemeral: true
    expect: {google_cloud_tasks_queue.jobs: warning}
    hcl: &queue |
      resource "google_cloud_tasks_queue" "jobs" {
        name     = "jobs"
        location = "europe-west1"
      }
  - name: random-suffix
    ephemeral: true
    expect: clean
    hcl: |
      resource "random_id" "suffix" { byte_length = 2 }
      resource "google_cloud_tasks_queue" "jobs" { name = "jobs-${random_id.suffix.hex}" }
  - name: permanent
    permanent: true
    expect: clean
    hcl: *queue
  - name: only-the-project-is-global
    expect: {google_project.app: note}
    hcl: |
      resource "google_project" "app" { project_id = "acme-app" }
      resource "google_cloud_tasks_queue" "jobs" {
        name    = "jobs"
        project = google_project.app.project_id
      }
  - name: replaced-under-the-same-name
    permanent: true
    expect: {google_privateca_ca_pool.main: warning}
    base: |
      resource "google_privateca_ca_pool" "main" {
        name = "main"
        tier = "DEVOPS"
      }
    hcl: |
      resource "google_privateca_ca_pool" "main" {
        name = "main"
        tier = "ENTERPRISE"
      }
