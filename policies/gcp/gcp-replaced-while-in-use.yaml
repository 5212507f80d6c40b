id: gcp-replaced-while-in-use
kind: blocker
severity: note
summary: A template or certificate cannot be replaced while a group or proxy uses it

match:
  type:
    - google_compute_instance_template
    - google_compute_region_instance_template
    - google_compute_ssl_certificate
    - google_compute_region_ssl_certificate
    - google_compute_managed_ssl_certificate
with:
  user:
    type:
      - google_compute_instance_group_manager
      - google_compute_region_instance_group_manager
      - google_compute_target_https_proxy
      - google_compute_region_target_https_proxy
      - google_compute_target_ssl_proxy
    where:
      - refers_to(not_null(args.version, args.ssl_certificates), resource)
      - "!refers_to(lifecycle.replace_triggered_by, resource) && !plan_deletes(@)"
label: deleted while still in use
message: >-
  Almost any change replaces {{ resource }}, and the old one is deleted while {{ user }} uses it. That apply fails with
  "resourceInUseByAnotherResource".
related:
  user: uses it
fix:
  description: >-
    Add lifecycle { create_before_destroy = true }, and give each one its own name, with name_prefix or a generated suffix.
  safety: unsafe
  edits:
    - when: "!is_set(args.name)" # a new name would replace it
      set: {lifecycle.create_before_destroy: true}
variants:
  - when: action == 'replace' && !(lifecycle.creates_first)
    severity: error
    message: >-
      The apply deletes {{ resource }} while {{ user }} uses it, and fails with "resourceInUseByAnotherResource".
  - when: action == 'delete' && user.action == 'update' && goes_first(@)
    severity: error
    message: >-
      The apply deletes {{ resource }} before it updates {{ user }}, and fails with "resourceInUseByAnotherResource".
  - when: lifecycle.creates_first && name_is_kept(@)
    severity: error
    message: The apply fails, because it creates the new {{ resource }} while the old one still has its name.
    fix: Give each one its own name, with name_prefix or a generated suffix.
  # A caller cannot add a lifecycle setting to a remote module. Giving up a fixed name replaces the resource, which
  # nobody does for a note, and a sample is applied once.
  - when:
      - "!(lifecycle.creates_first) && action != 'delete' && !(module.remote)"
      - stack.ephemeral || !is_set(args.name) && !only_an_example(stack)
    nature: accident
  - when: lifecycle.creates_first && literal(@, 'name') && is_set(args.name) && !(module.remote)
    nature: accident
    cause: args.name
    label: the replacement needs another name
    message: A replacement of {{ resource }} is created first, and fails because the old one still has its name.
    fix: Give each one its own name, with name_prefix or a generated suffix.

why: |
  Instance templates and certificates cannot be changed in place. Terraform deletes the old one before it updates the group
  or proxy, and Google refuses. A full destroy is not affected.
remedy: |
  Add `create_before_destroy = true` and use `name_prefix`, or for a managed certificate a name derived from its domains.
  Changing the name replaces the resource once, and a new managed certificate takes time to become active.
errors:
  - '(instance_?template|ssl_?certificate) resource .* is already being used by'
recovery: |
  Nothing is lost. Add create_before_destroy = true, give the resource a new name or a name_prefix, and apply again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/compute_instance_template.html.markdown
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/compute_ssl_certificate.html.markdown
  - https://github.com/hashicorp/terraform-provider-google/issues/1601

tests:
  - name: certificate-of-a-proxy
    ephemeral: true
    expect: {google_compute_managed_ssl_certificate.site: warning}
    hcl: &certificate |
      resource "google_compute_managed_ssl_certificate" "site" { name = "site" }
      resource "google_compute_target_https_proxy" "site" {
        ssl_certificates = [google_compute_managed_ssl_certificate.site.id]
      }
  - name: a-fixed-name-where-no-lifetime-is-declared
    expect: clean
    hcl: *certificate
  - name: the-proxy-is-replaced-too
    expect: clean
    hcl: |
      resource "google_compute_ssl_certificate" "site" { name = "site" }
      resource "google_compute_target_ssl_proxy" "site" {
        ssl_certificates = [google_compute_ssl_certificate.site.id]
        lifecycle { replace_triggered_by = [google_compute_ssl_certificate.site] }
      }
  - name: inherited-setting-and-a-name-that-varies
    expect: clean
    hcl: |
      variable "release" { default = "1" }
      resource "google_compute_instance_template" "web" { name = "web-${var.release}" }
      resource "google_compute_instance_group_manager" "web" {
        version { instance_template = google_compute_instance_template.web.id }
        lifecycle { create_before_destroy = true }
      }
  - name: template-without-create-before-destroy
    expect: {google_compute_instance_template.web: note}
    hcl: |
      resource "google_compute_instance_template" "web" {
        name_prefix  = "web-"
        machine_type = "e2-small"

        disk {
          source_image = "debian-cloud/debian-12"
        }

        network_interface {
          network = "default"
        }
      }

      resource "google_compute_instance_group_manager" "web" {
        name               = "web"
        base_instance_name = "web"
        zone               = "europe-west1-b"

        version {
          instance_template = google_compute_instance_template.web.id
        }
      }
  - name: fixed-name-collides
    expect: {google_compute_instance_template.web: note}
    hcl: |
      resource "google_compute_instance_template" "web" {
        name         = "web"
        machine_type = "e2-small"

        disk {
          source_image = "debian-cloud/debian-12"
        }

        network_interface {
          network = "default"
        }

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "google_compute_instance_group_manager" "web" {
        name               = "web"
        base_instance_name = "web"
        zone               = "europe-west1-b"

        version {
          instance_template = google_compute_instance_template.web.id
        }
      }
  - name: create-before-destroy-with-prefix
    expect: clean
    hcl: |
      resource "google_compute_instance_template" "web" {
        name_prefix  = "web-"
        machine_type = "e2-small"

        disk {
          source_image = "debian-cloud/debian-12"
        }

        network_interface {
          network = "default"
        }

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "google_compute_instance_group_manager" "web" {
        name               = "web"
        base_instance_name = "web"
        zone               = "europe-west1-b"

        version {
          instance_template = google_compute_instance_template.web.id
        }
      }
  - name: template-not-used-by-a-group
    expect: clean
    hcl: |
      resource "google_compute_instance_template" "web" {
        name_prefix  = "web-"
        machine_type = "e2-small"

        disk {
          source_image = "debian-cloud/debian-12"
        }

        network_interface {
          network = "default"
        }
      }
  - name: a-plan-replaces-it
    expect: {google_compute_instance_template.web: error}
    hcl: |
      resource "google_compute_instance_template" "web" {}
      resource "google_compute_instance_group_manager" "web" {
        version { instance_template = google_compute_instance_template.web.id }
      }
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "google_compute_instance_template.web", "mode": "managed", "type": "google_compute_instance_template", "name": "web",
         "change": {"actions": ["delete", "create"], "before": {"id": "old"}, "after": {}}},
        {"address": "google_compute_instance_group_manager.web", "mode": "managed", "type": "google_compute_instance_group_manager", "name": "web",
         "change": {"actions": ["update"], "before": {}, "after": {"version": [{}]},
                    "after_unknown": {"version": [{"instance_template": true}]}}}
      ]}
