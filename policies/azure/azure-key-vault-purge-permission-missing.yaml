id: azure-key-vault-purge-permission-missing
kind: blocker
severity: note
summary: The provider purges a vault's items at destroy, and Terraform's access policy does not allow it

match:
  role: key-vault-item
  where: purged_at_destroy(@) && !meant_to_stay(@)
collect:
  vaults: {type: azurerm_key_vault, where: "refers_to(resource.args.key_vault_id, @)"}
  access_policies:
    type: azurerm_key_vault_access_policy
    where: same(args.key_vault_id, resource.args.key_vault_id) || refers_to(args.key_vault_id, vaults)
let:
  list_name: concat(facts.key_vault_item_kind, '_permissions')
  own_policies: "[vaults[].args.access_policy[], access_policies[].args][] | [?is_azure_caller(object_id)]"
  permissions: map(&get(@, list_name), own_policies)
when: own_policies
unless:
  - permissions[] | [?lower(@) == 'purge']
  - vaults[?args.rbac_authorization_enabled || args.enable_rbac_authorization]
  - vaults[?args.purge_protection_enabled] && version_newest(provider.version, '>= 3.35.0')
label: purged after it is deleted
message: >-
  The provider purges {{ resource }} after deleting it, and fails with 403, because the {{ list_name }} of Terraform's own
  access policy lack "Purge".
related:
  permissions: lacks "Purge"
fix:
  description: >-
    Set features.key_vault.{{ resource.facts.key_vault_purge_flag }} = false on the provider, or add "Purge" to
    {{ list_name }} and apply.
  safety: unsafe
  edits:
    - in: provider
      when: azure_features_seen(@)
      set: {"features.key_vault.{{ resource.facts.key_vault_purge_flag }}": false}
variants:
  - when: vaults && azure_features_seen(@)
    severity: warning
  - {} # a vault or provider that is configured elsewhere may skip the purge
supersedes: azure-key-vault-purge-refused

why: |
  By default the provider purges each secret, key and certificate. Without the permission the item is soft-deleted, and the
  run then fails. From provider 3.0.0, `purge_soft_delete_on_destroy = false` covers only the vault and does not help.
remedy: |
  Add `"Purge"` and apply before destroying; purged items cannot be recovered. Or turn off the provider's purge flag for that
  kind of item, which needs no apply and keeps them recoverable.
versions: Items are purged from provider 2.41.0. From 3.35.0 the purge is skipped in a vault with purge protection.
errors: 'does not have (secrets|keys|certificates) purge permission on key vault'
recovery: >-
  The item is soft-deleted already. Turn off the provider's purge flag for that kind of item, or grant `Purge`, and
  destroy again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/keyvault/internal.go
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/10112
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/19104

tests:
  - name: each-kind-has-its-own-list-and-flag
    expect: {azurerm_key_vault_key.data: warning}
    hcl: |
      provider "azurerm" {
        features {
          key_vault { purge_soft_delete_on_destroy = false }
        }
      }
      data "azurerm_client_config" "current" {}
      resource "azurerm_key_vault" "main" {}
      resource "azurerm_key_vault_access_policy" "deployer" {
        key_vault_id       = azurerm_key_vault.main.id
        object_id          = data.azurerm_client_config.current.object_id
        key_permissions    = ["Get", "Delete"]
        secret_permissions = ["get", "delete", "purge"]
      }
      resource "azurerm_key_vault_key" "data" { key_vault_id = azurerm_key_vault_access_policy.deployer.key_vault_id }
      resource "azurerm_key_vault_secret" "token" { key_vault_id = azurerm_key_vault_access_policy.deployer.key_vault_id }
  - name: permissions-unknown
    expect: clean
    hcl: |
      variable "permissions" {}
      data "azurerm_client_config" "current" {}
      resource "azurerm_key_vault" "main" {
        access_policy {
          object_id          = data.azurerm_client_config.current.object_id
          secret_permissions = var.permissions
        }
      }
      resource "azurerm_key_vault_secret" "token" { key_vault_id = azurerm_key_vault.main.id }
  - name: policy-without-purge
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

        access_policy {
          tenant_id          = data.azurerm_client_config.current.tenant_id
          object_id          = data.azurerm_client_config.current.object_id
          secret_permissions = ["Get", "Set", "Delete"]
        }
      }

      resource "azurerm_key_vault_secret" "endpoint" {
        name         = "endpoint"
        value        = "https://api.example.com"
        key_vault_id = azurerm_key_vault.main.id
      }
  - name: policy-with-purge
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
  - name: purging-turned-off
    expect: clean
    hcl: |
      provider "azurerm" {
        features {
          key_vault {
            purge_soft_deleted_secrets_on_destroy = false
          }
        }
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
          secret_permissions = ["Get", "Set", "Delete"]
        }
      }

      resource "azurerm_key_vault_secret" "endpoint" {
        name         = "endpoint"
        value        = "https://api.example.com"
        key_vault_id = azurerm_key_vault.main.id
      }
  - name: purge-protected-vault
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
        purge_protection_enabled   = true

        access_policy {
          tenant_id          = data.azurerm_client_config.current.tenant_id
          object_id          = data.azurerm_client_config.current.object_id
          secret_permissions = ["Get", "Set", "Delete"]
        }
      }

      resource "azurerm_key_vault_secret" "endpoint" {
        name         = "endpoint"
        value        = "https://api.example.com"
        key_vault_id = azurerm_key_vault.main.id
      }
