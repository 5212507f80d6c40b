id: delete-refused-by-design
kind: blocker
severity: warning
ephemeral: error
deleted: error
summary: The service refuses a delete by design, and no flag allows it

match:
  table: refusals
  where: ["in_versions(@, row.versions)", "meets_row(@, row)"]
let:
  refused: if(row.blocks, taken_from(get(args, row.by), row.blocks)[0], @)
when:
  - refused
  - >-
    !(row.outlived_by) || referents(args)[?block == 'resource' && contains(row.outlived_by, type)]
    || depends_on[?contains(row.outlived_by, capture(@, '^\w+'))]
  - "!(row.if_blocked_has) || get(refused.args, row.if_blocked_has)"
  - any:
      - "!(row.beside)"
      - exists: {where: ["type == row.beside", "same(get(args, row.by), get(resource.args, row.by))"]}
unless:
  - meant_to_stay(refused) || refused.args.skip_destroy || refused.args.deletion_policy == 'ABANDON'
  - lasts(refused)
  - has_own_hook(refused) || has_own_hook(@)
  # A record that the change leaves has been pointed elsewhere.
  - >-
    row.outlived_by && plan_deletes(@) && referents(args)[?contains(row.outlived_by, type) && !plan_deletes(@)
    && known(args.record) && !matches(args.record, '(?i)azure|trafficmanager')]
at: refused
label: the delete is refused
message: "{{ refused }} {{ 'may not' if row.likely else 'cannot' }} be deleted: {{ row.because }}."
fix: "{{ row.remedy }}"
variants:
  - when: row.likely
    severity: note
    ephemeral: warning
    deleted: warning
  - when: stack.ephemeral || plan_deletes(refused)
  - severity: note

why: |
  Some things can be made through an API and not deleted through it, or not in the order that Terraform has to use. The plan
  succeeds, and the destroy fails after it has removed what depends on the resource.
remedy: |
  The finding says what helps for its type. In general, keep the resource in a stack that stays, remove the obstacle in a destroy
  hook, or forget the resource with a `removed` block that has `destroy = false`.
recovery: |
  Remove the obstacle that the error names by hand, and destroy again. If the resource goes with its parent anyway, drop it with
  `terraform state rm ADDRESS` first.
evidence: reports
sources:
  - https://github.com/Azure/terraform-provider-azapi/issues/685
  - https://github.com/hashicorp/vault-plugin-auth-kubernetes/issues/13
  - https://github.com/Azure/Mission-Critical-Online/pull/229
  - https://github.com/databricks/terraform-provider-databricks/issues/4075
  - https://github.com/integrations/terraform-provider-github/issues/2645
  - https://github.com/terraform-aws-modules/terraform-aws-rds/issues/162
  - https://github.com/hashicorp/terraform-provider-aws/issues/6749
  - https://github.com/oracle/terraform-provider-oci/issues/1562

tests:
  - name: root-credential
    ephemeral: true
    expect: {databricks_metastore_data_access.root: error}
    hcl: &credential |
      resource "databricks_metastore_data_access" "root" { is_default = true }
  - name: paths-that-take-no-delete
    ephemeral: true
    expect: {azapi_resource.request: error, vault_generic_secret.config: warning}
    hcl: |
      resource "azapi_resource" "request" { type = "Microsoft.Authorization/roleEligibilityScheduleRequests@2020-10-01" }
      resource "azapi_resource" "assignment" { type = "Microsoft.Authorization/roleAssignments@2022-04-01" }
      resource "vault_generic_secret" "config" { path = "auth/kubernetes/config" }
      resource "vault_generic_secret" "secret" { path = "secret/config" }
      resource "vault_generic_endpoint" "left" {
        path           = "auth/jwt/config"
        disable_delete = true
      }
  - name: another-credential
    ephemeral: true
    expect: clean
    hcl: resource "databricks_metastore_data_access" "other" { is_default = false }
  - name: not-declared
    expect: {databricks_metastore_data_access.root: note}
    hcl: *credential
  - name: permanent
    permanent: true
    expect: clean
    hcl: *credential
  - name: deleted-by-a-change
    permanent: true
    expect: {databricks_metastore_data_access.root: error}
    base: *credential
    hcl: resource "terraform_data" "other" {}
  - name: final-snapshot-keeps-the-option-group
    ephemeral: true
    expect: {aws_db_option_group.kept: error}
    hcl: |
      resource "aws_db_option_group" "kept" {}
      resource "aws_db_option_group" "free" {}
      resource "aws_db_option_group" "forgotten" { skip_destroy = true }
      resource "aws_db_instance" "a" {
        option_group_name         = aws_db_option_group.kept.name
        final_snapshot_identifier = "a"
      }
      resource "aws_db_instance" "b" {
        option_group_name         = aws_db_option_group.free.name
        final_snapshot_identifier = "b"
        skip_final_snapshot       = true
      }
      resource "aws_db_instance" "c" {
        option_group_name         = aws_db_option_group.forgotten.name
        final_snapshot_identifier = "c"
      }
  - name: record-goes-too-late
    ephemeral: true
    expect: {azurerm_cdn_endpoint_custom_domain.www: warning}
    hcl: |
      resource "azurerm_dns_cname_record" "www" {}
      resource "azurerm_cdn_endpoint_custom_domain" "www" { host_name = azurerm_dns_cname_record.www.fqdn }
      resource "azurerm_cdn_endpoint_custom_domain" "elsewhere" { host_name = "shop.example.com" }
  - name: record-points-elsewhere
    expect: {azurerm_cdn_endpoint_custom_domain.held: warning}
    base: |
      resource "azurerm_dns_cname_record" "held" { record = "site.azureedge.net" }
      resource "azurerm_dns_cname_record" "free" { record = "gateway.example.com" }
      resource "azurerm_cdn_endpoint_custom_domain" "held" { host_name = azurerm_dns_cname_record.held.fqdn }
      resource "azurerm_cdn_endpoint_custom_domain" "free" { host_name = azurerm_dns_cname_record.free.fqdn }
    hcl: |
      resource "azurerm_dns_cname_record" "held" { record = "site.azureedge.net" }
      resource "azurerm_dns_cname_record" "free" { record = "gateway.example.com" }
  - name: hook-removes-the-record
    ephemeral: true
    expect: clean
    hcl: |
      resource "azurerm_dns_cname_record" "www" {}
      resource "azurerm_cdn_endpoint_custom_domain" "www" { host_name = azurerm_dns_cname_record.www.fqdn }
      resource "terraform_data" "drop_record" {
        depends_on = [azurerm_cdn_endpoint_custom_domain.www]
        provisioner "local-exec" {
          when    = destroy
          command = "./drop-record.sh"
        }
      }
  - name: beside-another-resource
    ephemeral: true
    expect: {azurerm_virtual_machine_extension.nightly: warning}
    hcl: |
      resource "azurerm_linux_virtual_machine" "nightly" {}
      resource "azurerm_linux_virtual_machine" "always" {}
      resource "azurerm_dev_test_global_vm_shutdown_schedule" "off" { virtual_machine_id = azurerm_linux_virtual_machine.nightly.id }
      resource "azurerm_virtual_machine_extension" "nightly" { virtual_machine_id = azurerm_linux_virtual_machine.nightly.id }
      resource "azurerm_virtual_machine_extension" "always" { virtual_machine_id = azurerm_linux_virtual_machine.always.id }
  - name: compartment-that-is-really-deleted
    ephemeral: true
    expect: {oci_identity_compartment.deleted: error}
    hcl: |
      resource "oci_identity_compartment" "deleted" { enable_delete = true }
      resource "oci_identity_compartment" "forgotten" {}
      resource "oci_kms_vault" "a" { compartment_id = oci_identity_compartment.deleted.id }
      resource "oci_kms_vault" "b" { compartment_id = oci_identity_compartment.forgotten.id }
