id: access-destroyed-before-user
kind: blocker
severity: note
nature: accident
deleted: warning
summary: A grant, an endpoint or an API is taken away before the resource whose delete needs it
covers: [azure-key-vault-access-removed-first, aws-role-policy-destroyed-too-early]

match:
  table: needs-access
  # An API has too many users for a note on each.
  where: "!lasts(@) && (stack.ephemeral || plan_deletes(@) || !contains(row.needs, 'api'))"
label: can be deleted after its access is gone
related:
  early: can be deleted first
variants:
  - let:
      wanted: ties(@, row)
    collect:
      grants:
        role: gives-access
        where:
          - refers_to(facts.access_to, made_here(wanted)) || same(facts.access_to, with_names(wanted))
          - gives_access(@, row, wanted)
      early:
        role: gives-access
        where:
          - same(address, grants[*].address)
          - contains(grants, @) && can_race(resource, @) && both_go(resource, @)
    when:
      - "!(row.own) && fits(@, row.when)"
      - early && fits(made_here(values_under(@, row.by)), row.when_target)
    unless: grants[?destroyed_before(resource, @)]
    message: "{{ early }} can be deleted before {{ resource }}. {{ row.outcome }}"
    order: {then: early}
    fix:
      description: "{{ order_before(resource, early) }}."
      safety: safe
  - collect:
      early:
        role: gives-access
        where:
          - refers_to(facts.access_to, resource)
          - rows('access', @)[?contains(row.needs, gives)] && both_go(resource, @)
    when: row.own && !meant_to_stay(@) && early
    unless:
      - early[?destroy_provisioners]
      - exists: {where: destroy_provisioners, destroyed_before: "early[0]"}
    label: is deleted after its access is gone
    message: "The destroy deletes {{ early }} first, as {{ resource }} is a dependency. {{ row.outcome }}"
    fix: Clean up in a destroy provisioner of a `terraform_data` that depends on {{ early }}.

why: |
  A resource refers to its role, its vault or its project, and so does the grant that makes those usable. Nothing refers to
  the grant, so it is among the first things to be destroyed. The delete that needs it is then denied, or hangs, and so
  is each later run. The tables `needs-access` and `access` list both sides.
remedy: |
  Make the resource depend on the grant. For a Google API, `disable_on_destroy = false` does as well.
recovery: Put the access back, by hand or with `terraform apply -target` on the grant. Add the `depends_on`, and destroy again.
errors:
  - API has not been used in project .* before or it is disabled
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/160
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/3160
  - https://github.com/microsoft/AzureTRE/issues/3569
  - https://github.com/terraform-google-modules/terraform-google-network/issues/15
  - https://github.com/hashicorp/vault/issues/14296

tests:
  - name: role-of-the-caller
    expect: {azurerm_app_configuration_key.colour: note}
    hcl: |
      data "azurerm_client_config" "current" {}
      resource "azurerm_app_configuration" "main" {}
      resource "azurerm_role_assignment" "owner" {
        scope                = azurerm_app_configuration.main.id
        role_definition_name = "App Configuration Data Owner"
        principal_id         = data.azurerm_client_config.current.object_id
      }
      resource "azurerm_app_configuration_key" "colour" { configuration_store_id = azurerm_app_configuration.main.id }
  - name: role-of-someone-else
    expect: clean
    hcl: |
      variable "team" {}
      resource "azurerm_app_configuration" "main" {}
      resource "azurerm_role_assignment" "owner" {
        scope                = azurerm_app_configuration.main.id
        role_definition_name = "App Configuration Data Owner"
        principal_id         = var.team
      }
      resource "azurerm_app_configuration_key" "colour" { configuration_store_id = azurerm_app_configuration.main.id }
  - name: role-behind-another-resource
    ephemeral: true
    expect: {aws_cloudformation_stack_set_instance.early: warning}
    hcl: |
      resource "aws_iam_role" "admin" {}
      resource "aws_iam_role" "other" {}
      resource "aws_iam_role_policy" "admin" { role = aws_iam_role.admin.id }
      resource "aws_iam_role_policy" "other" { role = aws_iam_role.other.id }
      resource "aws_cloudformation_stack_set" "main" { administration_role_arn = aws_iam_role.admin.arn }
      resource "aws_cloudformation_stack_set_instance" "early" { stack_set_name = aws_cloudformation_stack_set.main.name }
      resource "aws_cloudformation_stack_set_instance" "ordered" {
        stack_set_name = aws_cloudformation_stack_set.main.name
        depends_on     = [aws_iam_role_policy.admin]
      }
  - name: api
    ephemeral: true
    expect: {google_compute_network.main: warning}
    hcl: |
      resource "google_project_service" "compute" {
        service            = "compute.googleapis.com"
        disable_on_destroy = true
      }
      resource "google_project_service" "pubsub" {
        service            = "pubsub.googleapis.com"
        disable_on_destroy = false
      }
      resource "google_compute_network" "main" {}
      resource "google_compute_network" "elsewhere" { project = "other" }
      resource "google_pubsub_topic" "events" {}
  - name: only-a-private-account-needs-its-endpoint
    expect: [azurerm_storage_data_lake_gen2_filesystem.closed]
    hcl: |
      resource "azurerm_storage_account" "closed" { public_network_access_enabled = false }
      resource "azurerm_storage_account" "open" {}
      resource "azurerm_private_endpoint" "closed" {
        private_service_connection { private_connection_resource_id = azurerm_storage_account.closed.id }
      }
      resource "azurerm_private_endpoint" "open" {
        private_service_connection { private_connection_resource_id = azurerm_storage_account.open.id }
      }
      resource "azurerm_storage_data_lake_gen2_filesystem" "closed" { storage_account_id = azurerm_storage_account.closed.id }
      resource "azurerm_storage_data_lake_gen2_filesystem" "open" { storage_account_id = azurerm_storage_account.open.id }
  - name: a-root-that-lasts
    permanent: true
    expect: clean
    hcl: &catalog |
      resource "databricks_metastore_assignment" "main" {}
      resource "databricks_catalog" "main" {}
  - name: a-change-removes-both
    permanent: true
    expect: {databricks_catalog.main: warning}
    base: *catalog
    hcl: resource "terraform_data" "rest" {}
  - name: a-change-leaves-the-grant
    expect: clean
    base: *catalog
    hcl: resource "databricks_metastore_assignment" "main" {}
  - name: grant-that-cannot-go-last
    expect: [vault_mount.db]
    hcl: |
      resource "vault_mount" "db" { path = "db" }
      resource "vault_database_secret_backend_connection" "app" { backend = vault_mount.db.path }
  - name: leases-revoked-first
    expect: clean
    hcl: |
      resource "vault_mount" "db" { path = "db" }
      resource "vault_database_secret_backend_connection" "app" { backend = vault_mount.db.path }
      resource "terraform_data" "revoke" {
        depends_on = [vault_database_secret_backend_connection.app]
        provisioner "local-exec" {
          when    = destroy
          command = "vault lease revoke -sync -prefix db/creds"
        }
      }
  - name: the-policy-with-the-action
    expect: [aws_lambda_function.inside]
    hcl: |
      resource "aws_iam_role" "main" {}
      resource "aws_iam_role_policy" "network" {
        role   = aws_iam_role.main.id
        policy = jsonencode({ Statement = [{ Effect = "Allow", Action = ["ec2:DeleteNetworkInterface"] }] })
      }
      resource "aws_lambda_function" "inside" {
        role = aws_iam_role.main.arn
        vpc_config { subnet_ids = ["subnet-0a"] }
      }
      resource "aws_lambda_function" "outside" { role = aws_iam_role.main.arn }
