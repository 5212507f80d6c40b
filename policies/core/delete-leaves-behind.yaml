id: delete-leaves-behind
kind: leak
severity: note
summary: A delete only forgets the resource, or leaves what the service made for it

match:
  table: leftovers
  where:
    - stack.ephemeral || action == 'delete' || row.billed && !(stack.lasting)
    - in_versions(@, row.versions)
    - meets_row(@, row)
unless:
  - meant_to_stay(@) || has_own_hook(@)
  - action != 'delete' && goes_with_its_owner(arguments_at(@, row.within))
  - action != 'delete' && starts_with(type, 'google_') && in_own_google_project(@)
  - all:
      - row.log_group
      - exists: {type: aws_cloudwatch_log_group, where: "is_set(args.name) && possibly(starts_with(args.name, row.log_group))"}
label: something stays after the delete
message: >-
  Destroying {{ resource }} succeeds, but leaves
  {{ 'its log group, whose name starts with ' ~ row.log_group if row.log_group else row.leaves }}.
fix: >-
  {{ 'Declare the group as an aws_cloudwatch_log_group, and make what writes to it depend on it.' if row.log_group
  else row.remedy }}

why: |
  Some APIs have no delete, so the provider only drops the resource from the state. Others make things of their own, such as log
  groups, snapshots and disks, which no state has. Nothing fails, and what stays can cost money or be in the next apply's way.
remedy: |
  Declare what the service would make, so that Terraform deletes it, or remove it in a destroy hook. Put a setting that cannot be
  undone in a stack that stays.
recovery: Delete what was left by hand, or import it, and apply again.
evidence: source
sources:
  - https://github.com/aws-ia/terraform-aws-mwaa/issues/64
  - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786ae/internal/services/zone_setting/resource.go
  - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26c/website/docs/r/app_engine_application.html.markdown
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a9/website/docs/r/tenant_template_deployment.html.markdown
  - https://github.com/hashicorp/terraform-provider-aws/issues/29247

tests:
  - name: setting-of-a-zone-that-stays
    ephemeral: true
    expect: {cloudflare_zone_setting.tls: note}
    hcl: &setting |
      resource "cloudflare_zone_setting" "tls" { zone_id = "023e105f4ecef8ad9ca31a8372d0c353" }
  - name: setting-goes-with-its-zone
    ephemeral: true
    expect: clean
    hcl: |
      resource "cloudflare_zone" "main" {}
      resource "cloudflare_zone_setting" "tls" { zone_id = cloudflare_zone.main.id }
  - name: not-declared
    expect: clean
    hcl: *setting
  - name: deleted-by-a-change
    expect: {cloudflare_zone_setting.tls: note}
    base: *setting
    hcl: resource "terraform_data" "other" {}
  - name: execution-log
    expect: {aws_api_gateway_method_settings.logged: note}
    hcl: |
      resource "aws_api_gateway_method_settings" "logged" {
        settings { logging_level = "INFO" }
      }
      resource "aws_api_gateway_method_settings" "silent" {
        settings { logging_level = "OFF" }
      }
  - name: execution-log-is-declared
    expect: clean
    hcl: |
      resource "aws_api_gateway_rest_api" "api" {}
      resource "aws_cloudwatch_log_group" "api" { name = "API-Gateway-Execution-Logs_${aws_api_gateway_rest_api.api.id}/v1" }
      resource "aws_api_gateway_method_settings" "logged" {
        settings { logging_level = "INFO" }
      }
  - name: fails-the-next-apply
    ephemeral: true
    expect: {google_app_engine_application.app: warning}
    hcl: resource "google_app_engine_application" "app" { project = "shared" }
