id: azure-key-vault-purge-refused
kind: blocker
severity: note
summary: An older provider tries to purge items from a vault that has purge protection

match:
  role: key-vault-item
  where: version_newest(provider.version, '< 3.35.0') && purged_at_destroy(@) && !meant_to_stay(@)
collect:
  vaults: {type: azurerm_key_vault, where: "refers_to(resource.args.key_vault_id, @)"}
label: purged after it is deleted
related:
  provider.version: allows no provider from 3.35.0
fix:
  description: >-
    Require provider 3.35.0 or later, or set features.key_vault.{{ resource.facts.key_vault_purge_flag }} = false.
  safety: unsafe
  edits:
    - in: provider
      when: azure_features_seen(@)
      set: {"features.key_vault.{{ resource.facts.key_vault_purge_flag }}": false}
variants:
  - when: vaults[?args.purge_protection_enabled] && azure_features_seen(@)
    severity: warning
    message: The provider purges {{ resource }} after deleting it, and fails, because {{ vaults }} has purge protection.
  - when: "!vaults && azure_features_seen(@)"
    message: >-
      The provider purges {{ resource }} after deleting it. That fails if its vault, which is managed elsewhere, has purge
      protection.

why: Purge protection forbids every purge, and cannot be switched off. The item is soft-deleted, and the run then fails.
remedy: Upgrade the provider, or turn off its purge flag for that kind of item. Neither needs an apply.
versions: From provider 2.41.0, which began to purge items, until 3.35.0, which skips the purge in a protected vault.
errors: is not allowed because purge protection is enabled
recovery: >-
  The item is soft-deleted already. Turn off the provider's purge flag for that kind of item, and destroy again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/keyvault/key_vault_secret_resource.go
  - https://github.com/microsoft/AzureTRE/pull/3082

tests:
  - name: protected-foreign-and-unprotected-vaults
    expect: {azurerm_key_vault_secret.protected: warning, azurerm_key_vault_key.foreign: note}
    hcl: |
      terraform {
        required_providers { azurerm = { source = "hashicorp/azurerm", version = "~> 2.99" } }
      }
      provider "azurerm" {
        features {}
      }
      data "azurerm_key_vault" "shared" {}
      resource "azurerm_key_vault" "protected" { purge_protection_enabled = true }
      resource "azurerm_key_vault" "plain" {}
      resource "azurerm_key_vault_secret" "protected" { key_vault_id = azurerm_key_vault.protected.id }
      resource "azurerm_key_vault_secret" "plain" { key_vault_id = azurerm_key_vault.plain.id }
      resource "azurerm_key_vault_key" "foreign" { key_vault_id = data.azurerm_key_vault.shared.id }
  - name: one-flag-covers-all-on-provider-2
    expect: clean
    hcl: |
      terraform {
        required_providers { azurerm = { source = "hashicorp/azurerm", version = "~> 2.99" } }
      }
      provider "azurerm" {
        features {
          key_vault { purge_soft_delete_on_destroy = false }
        }
      }
      resource "azurerm_key_vault" "main" { purge_protection_enabled = true }
      resource "azurerm_key_vault_secret" "token" { key_vault_id = azurerm_key_vault.main.id }
  - name: newer-provider-skips-the-purge
    expect: clean
    hcl: |
      provider "azurerm" {
        features {}
      }
      resource "azurerm_key_vault" "main" { purge_protection_enabled = true }
      resource "azurerm_key_vault_secret" "token" { key_vault_id = azurerm_key_vault.main.id }
