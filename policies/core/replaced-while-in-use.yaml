id: replaced-while-in-use
kind: blocker
severity: note
summary: A replacement deletes a resource while another still uses it
covers:
  - aws-replaced-while-in-use
  - azure-public-ip-removed-while-attached
  - gcp-replaced-while-in-use
  - removed-before-user-is-updated

match:
  table: refused-in-use
  where:
    - stack.ephemeral || action == 'replace'
    - "!(lifecycle.creates_first) && !certainly(args.skip_destroy) && !certainly(get(args, row.unless))"
let:
  naming: name_row(@)
with:
  user:
    role: holds-in-use
    where:
      - refers_to(facts.held_in_use, resource)
      - left_behind_by_replacement(@, resource) && @ != resource
when: "!(row.users) || contains(row.users, user.type)"
label: deleted before its replacement exists
related:
  user: keeps the old one in use
fix:
  description: >-
    {% if row.unless %}Set {{ row.unless }} = true and apply that first. Or add{% else %}Add{% endif %} create_before_destroy = true{% if naming %}, and {{ 'use ' ~ naming.prefix if naming.prefix else 'a name that changes with it' }}
    so that both can exist at once{% endif %}.
    {%- if not user.facts.holds_data %} Or add {{ resource }} to the replace_triggered_by of {{ user }}.{% endif %}
  safety: unsafe
  edits:
    - when: "!naming && !(row.unless)"
      set: {lifecycle.create_before_destroy: true}
variants:
  - when: action == 'replace' && deleted_under(@, user)
    severity: error
    message: The apply fails, because it deletes {{ resource }} while {{ user }} still uses it.
  - when: row.replaced_by && stack.ephemeral && !(module.remote) && !plan_deletes(@)
    nature: accident
    message: >-
      An apply that replaces {{ resource }}, as {{ row.replaced_by }} does, fails because the old one is deleted while
      {{ user }} still uses it. A full destroy is not affected.
  # What has a flag that forces its delete is left to container-not-empty, which asks for the same flag.
  - when: stack.ephemeral && !(row.everywhere) && !(row.unless) && !(module.remote) && !plan_deletes(@)
    message: >-
      An apply that renames or removes {{ resource }} fails, because it is deleted while {{ user }} still uses it. A full
      destroy is not affected.

why: |
  Terraform replaces a resource by deleting it first, and updates its users last. The service refuses to delete what is in
  use. The table `refused-in-use` has the types, and `in-use` the arguments that hold them. Without a plan or a base, only
  an ephemeral root is told.
remedy: |
  Add `create_before_destroy = true`, with a name that changes at each replacement. Or replace the user too, with
  `replace_triggered_by`.
errors:
  - resourceInUseByAnotherResource
  - WAF(Associated|Referenced)ItemException
  - cannot be deleted because it has web app
  - certificate (is )?(still )?in use
recovery: |
  Nothing is lost. Point the user at something else, or at nothing, with the old resource still in the code, and apply that
  alone. Then apply the delete or the replacement. For a replacement, create_before_destroy with a new name does both at once.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/25158
  - https://github.com/hetznercloud/terraform-provider-hcloud/issues/506
  - https://github.com/hashicorp/terraform-provider-google/issues/7503
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/18315
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/29114
  - https://github.com/hashicorp/terraform/issues/24351
  - https://github.com/ministryofjustice/modernisation-platform/pull/2520
  - https://github.com/oracle/terraform-provider-oci/issues/989
  - https://github.com/digitalocean/terraform-provider-digitalocean/issues/98

tests:
  - name: instance-group-of-a-backend
    ephemeral: true
    expect: {google_compute_instance_group.web: warning}
    hcl: &group |
      resource "google_compute_instance_group" "web" { name = "web" }
      resource "google_compute_backend_service" "web" {
        backend { group = google_compute_instance_group.web.self_link }
        backend { group = "another" }
      }
  - name: created-first
    ephemeral: true
    expect: clean
    hcl: |
      resource "oci_core_instance_configuration" "web" {
        lifecycle { create_before_destroy = true }
      }
      resource "oci_core_instance_pool" "web" { instance_configuration_id = oci_core_instance_configuration.web.id }
  - name: lifetime-not-declared
    expect: clean
    hcl: *group
  - name: seldom-replaced
    ephemeral: true
    expect: {aws_cloudfront_cache_policy.site: note}
    hcl: |
      resource "aws_cloudfront_cache_policy" "site" { name = "site" }
      resource "aws_cloudfront_distribution" "site" {
        default_cache_behavior { cache_policy_id = aws_cloudfront_cache_policy.site.id }
      }
  - name: has-a-flag-that-forces-it
    ephemeral: true
    expect: clean
    hcl: |
      resource "databricks_external_location" "lake" { url = "s3://lake/data" }
      resource "databricks_catalog" "sales" { storage_root = databricks_external_location.lake.url }
  - name: monitor-of-an-objective
    ephemeral: true
    expect: {datadog_monitor.up: warning}
    hcl: |
      resource "datadog_monitor" "up" {}
      resource "datadog_service_level_objective" "up" {
        monitor_ids  = [datadog_monitor.up.id]
        force_delete = true
      }
  - name: forced-followed-or-not-held
    ephemeral: true
    expect: clean
    hcl: |
      resource "datadog_monitor" "forced" { force_delete = true }
      resource "datadog_service_level_objective" "up" { monitor_ids = [datadog_monitor.forced.id] }
      resource "datadog_monitor" "shown" {}
      resource "datadog_dashboard_json" "all" { dashboard = jsonencode({ alert_id = datadog_monitor.shown.id }) }
      resource "azurerm_service_plan" "app" {}
      resource "azurerm_linux_web_app" "app" {
        service_plan_id = azurerm_service_plan.app.id
        lifecycle { replace_triggered_by = [azurerm_service_plan.app] }
      }
  - name: a-change-replaces-it
    expect: {azurerm_firewall_policy.hub: error}
    base: |
      resource "azurerm_firewall_policy" "hub" { sku = "Standard" }
      resource "azurerm_firewall" "hub" { firewall_policy_id = azurerm_firewall_policy.hub.id }
    hcl: |
      resource "azurerm_firewall_policy" "hub" { sku = "Premium" }
      resource "azurerm_firewall" "hub" { firewall_policy_id = azurerm_firewall_policy.hub.id }
