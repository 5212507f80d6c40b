id: azure-key-vault-access-removed-first
kind: blocker
severity: warning
summary: Terraform can lose its access to a key vault before it has deleted the contents

match:
  role: key-vault-item
  where: "!meant_to_stay(@)"
let:
  vaults: referents(args.key_vault_id)[?type == 'azurerm_key_vault']
  deleting_roles: >-
    concat('^key vault (administrator|', if(facts.key_vault_item_kind == 'key', 'crypto', facts.key_vault_item_kind),
           's? officer)$')
collect:
  access_policies:
    type: azurerm_key_vault_access_policy
    where:
      - same(args.key_vault_id, resource.args.key_vault_id) || refers_to(args.key_vault_id, vaults)
      - is_azure_caller(args.object_id)
  assignments:
    type: azurerm_role_assignment
    where:
      - same(args.scope, resource.args.key_vault_id) || refers_to(args.scope, vaults)
      - is_azure_caller(args.principal_id) && matches(lower(args.role_definition_name), deleting_roles)
unless:
  - vaults[].args.access_policy[] | [?is_azure_caller(object_id)]
  - "[access_policies, assignments][] | [?destroyed_before(resource, @)]"
label: can be deleted after Terraform's access is gone
message: >-
  {{ access_policies or assignments }} can be deleted before {{ resource }}, whose delete then fails with 403 Forbidden.
  Later runs fail too, until someone restores the access.
related:
  "access_policies || assignments": gives Terraform its access
order: {then: access_policies || assignments}
fix:
  description: "{{ order_before(resource, (access_policies or assignments)[0]) }}."
  safety: safe
  apply_first: true
variants:
  - when: access_policies
  - when: assignments # the removal of a role takes a while to be felt
    severity: note

why: |
  Secrets, keys and certificates are deleted through the vault's data plane. They and the caller's grant both depend only on
  the vault, so Terraform deletes them at the same time.
remedy: Add `depends_on` from each item to the grant, and apply, so that the order is in the state.
errors:
  - 'does not have (secrets|keys|certificates) (delete|get) permission on key vault'
  - ForbiddenByRbac
recovery: >-
  Give Terraform's identity its access policy or role on the vault again, by hand, and destroy again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/keyvault/key_vault_secret_resource.go
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/3160
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/15304

tests:
  - name: a-role-counts-for-its-own-kind-of-item
    expect: {azurerm_key_vault_key.data: note}
    hcl: |
      data "azurerm_client_config" "current" {}
      resource "azurerm_key_vault" "main" {}
      resource "azurerm_role_assignment" "deployer" {
        scope                = azurerm_key_vault.main.id
        principal_id         = data.azurerm_client_config.current.object_id
        role_definition_name = "Key Vault Crypto Officer"
      }
      resource "azurerm_key_vault_key" "data" { key_vault_id = azurerm_key_vault.main.id }
      resource "azurerm_key_vault_secret" "token" { key_vault_id = azurerm_key_vault.main.id }
  - name: another-principal-or-an-id-taken-from-the-policy
    expect: clean
    hcl: |
      data "azurerm_client_config" "current" {}
      resource "azurerm_key_vault" "main" {}
      resource "azurerm_key_vault_access_policy" "deployer" {
        key_vault_id = azurerm_key_vault.main.id
        object_id    = data.azurerm_client_config.current.object_id
      }
      resource "azurerm_key_vault_access_policy" "app" {
        key_vault_id = azurerm_key_vault.main.id
        tenant_id    = data.azurerm_client_config.current.tenant_id
        object_id    = "1234"
      }
      resource "azurerm_key_vault_certificate" "site" { key_vault_id = azurerm_key_vault_access_policy.deployer.key_vault_id }
  - name: secret-and-policy-unordered
    expect: {azurerm_key_vault_secret.endpoint: warning}
    hcl: |
      provider "azurerm" {
        features {}
      }

      data "azurerm_client_config" "current" {}

      resource "azurerm_key_vault" "main" {
        name                       = "kv-example-app"
        location                   = "westeurope"
        resource_group_name        = "rg-app"
        tenant_id                  = data.azurerm_client_config.current.tenant_id
        sku_name                   = "standard"
        rbac_authorization_enabled = false
      }

      resource "azurerm_key_vault_access_policy" "deployer" {
        key_vault_id       = azurerm_key_vault.main.id
        tenant_id          = data.azurerm_client_config.current.tenant_id
        object_id          = data.azurerm_client_config.current.object_id
        secret_permissions = ["Get", "Set", "Delete", "Purge", "Recover"]
      }

      resource "azurerm_key_vault_secret" "endpoint" {
        name         = "endpoint"
        value        = "https://api.example.com"
        key_vault_id = azurerm_key_vault.main.id
      }
  - name: secret-depends-on-policy
    expect: clean
    hcl: |
      provider "azurerm" {
        features {}
      }

      data "azurerm_client_config" "current" {}

      resource "azurerm_key_vault" "main" {
        name                       = "kv-example-app"
        location                   = "westeurope"
        resource_group_name        = "rg-app"
        tenant_id                  = data.azurerm_client_config.current.tenant_id
        sku_name                   = "standard"
        rbac_authorization_enabled = false
      }

      resource "azurerm_key_vault_access_policy" "deployer" {
        key_vault_id       = azurerm_key_vault.main.id
        tenant_id          = data.azurerm_client_config.current.tenant_id
        object_id          = data.azurerm_client_config.current.object_id
        secret_permissions = ["Get", "Set", "Delete", "Purge", "Recover"]
      }

      resource "azurerm_key_vault_secret" "endpoint" {
        name         = "endpoint"
        value        = "https://api.example.com"
        key_vault_id = azurerm_key_vault.main.id

        depends_on = [azurerm_key_vault_access_policy.deployer]
      }
  - name: inline-policy
    expect: clean
    hcl: |
      provider "azurerm" {
        features {}
      }

      data "azurerm_client_config" "current" {}

      resource "azurerm_key_vault" "main" {
        name                       = "kv-example-app"
        location                   = "westeurope"
        resource_group_name        = "rg-app"
        tenant_id                  = data.azurerm_client_config.current.tenant_id
        sku_name                   = "standard"
        rbac_authorization_enabled = false

        access_policy {
          tenant_id          = data.azurerm_client_config.current.tenant_id
          object_id          = data.azurerm_client_config.current.object_id
          secret_permissions = ["Get", "Set", "Delete", "Purge", "Recover"]
        }
      }

      resource "azurerm_key_vault_secret" "endpoint" {
        name         = "endpoint"
        value        = "https://api.example.com"
        key_vault_id = azurerm_key_vault.main.id
      }
