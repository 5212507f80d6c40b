id: azure-soft-deleted-name-reserved
kind: leak
severity: note
nature: accident
summary: A soft-deleted resource keeps its name, so the next apply fails

match:
  where: "!made_unique(args.name) && !meant_to_stay(@)"
cause: args.name
label: this name stays taken
message: "{{ resource }} is only soft-deleted, and keeps its name. The next apply fails until it is purged or recovered."
fix:
  description: Set features.{{ flag }} = true on the provider, or add a random suffix to the name.
  safety: weakens-protection
  edits:
    - in: provider
      when:
        - azure_features_seen(@)
        - "!starts_with(flag, 'machine_learning.') || version_newest(provider.version, '>= 3.100.0')"
      set: {"features.{{ flag }}": true}
variants:
  - let: {flag: "'machine_learning.purge_soft_deleted_workspace_on_destroy'"}
    match: {type: [azurerm_machine_learning_workspace, azurerm_ai_foundry]}
    unless: get(provider.args.features, flag)
  - let: {flag: "'cognitive_account.purge_soft_delete_on_destroy'"}
    match: {type: azurerm_cognitive_account}
    when: get(provider.args.features, flag) == `false`
  - let: {flag: "'api_management.recover_soft_deleted'"}
    match: {type: azurerm_api_management}
    when:
      - get(provider.args.features, flag) == `false`
      - provider.args.features.api_management.purge_soft_delete_on_destroy == `false`
  - let: {flag: "'key_vault.recover_soft_deleted_key_vaults'"}
    match: {type: azurerm_key_vault}
    when:
      - get(provider.args.features, flag) == `false`
      - args.purge_protection_enabled || provider.args.features.key_vault.purge_soft_delete_on_destroy == `false`
  - let: {flag: "'app_configuration.recover_soft_deleted'"}
    match: {type: azurerm_app_configuration}
    when:
      - get(provider.args.features, flag) == `false`
      - args.purge_protection_enabled || provider.args.features.app_configuration.purge_soft_delete_on_destroy == `false`

why: |
  The provider's `features` decide whether a deleted resource is purged, and whether a soft-deleted one is recovered. With
  neither, the name stays taken. That is the default only for machine learning workspaces.
remedy: |
  Turn on the purge flag or the recover flag, which needs no apply, or give a disposable stack's names a random suffix. Purge
  protection cannot be switched off, and holds a name for 7 to 90 days.
versions: The `machine_learning` features block exists from provider 3.100.0.
errors:
  - 'Soft-deleted workspace exists'
  - FlagMustBeSetForRestore
  - 'An existing soft-deleted Key Vault exists'
recovery: >-
  Recover the soft-deleted resource and import it, or purge it, which discards it for good. Then apply again. Under
  purge protection, recover it or choose another name.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/features/defaults.go
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/22171
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/25222

tests:
  - name: purge-and-recovery-turned-off
    ephemeral: true
    expect:
      azurerm_cognitive_account.a: warning
      azurerm_api_management.a: warning
      azurerm_app_configuration.protected: warning
    hcl: |
      provider "azurerm" {
        features {
          cognitive_account { purge_soft_delete_on_destroy = false }
          app_configuration { recover_soft_deleted = false }
          api_management {
            purge_soft_delete_on_destroy = false
            recover_soft_deleted         = false
          }
        }
      }
      resource "random_pet" "name" {}
      resource "azurerm_cognitive_account" "a" { name = "a" }
      resource "azurerm_cognitive_account" "generated" { name = random_pet.name.id }
      resource "azurerm_api_management" "a" { name = "a" }
      resource "azurerm_app_configuration" "protected" { purge_protection_enabled = true }
      resource "azurerm_app_configuration" "purged" { name = "a" }
  - name: ml-workspace-default-features
    expect: {azurerm_machine_learning_workspace.research: note}
    hcl: |
      provider "azurerm" {
        features {}
      }

      variable "insights_id" {}
      variable "key_vault_id" {}
      variable "storage_id" {}

      resource "azurerm_machine_learning_workspace" "research" {
        name                    = "research"
        location                = "westeurope"
        resource_group_name     = "rg-app"
        application_insights_id = var.insights_id
        key_vault_id            = var.key_vault_id
        storage_account_id      = var.storage_id

        identity {
          type = "SystemAssigned"
        }
      }
  - name: protected-vault-without-recovery
    expect: {azurerm_key_vault.main: note}
    hcl: |
      provider "azurerm" {
        features {
          key_vault {
            recover_soft_deleted_key_vaults = false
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
        rbac_authorization_enabled = true
        purge_protection_enabled   = true
      }
  - name: ml-workspace-purged
    expect: clean
    hcl: |
      provider "azurerm" {
        features {
          machine_learning {
            purge_soft_deleted_workspace_on_destroy = true
          }
        }
      }

      variable "insights_id" {}
      variable "key_vault_id" {}
      variable "storage_id" {}

      resource "azurerm_machine_learning_workspace" "research" {
        name                    = "research"
        location                = "westeurope"
        resource_group_name     = "rg-app"
        application_insights_id = var.insights_id
        key_vault_id            = var.key_vault_id
        storage_account_id      = var.storage_id

        identity {
          type = "SystemAssigned"
        }
      }
  - name: protected-vault-is-recovered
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
        rbac_authorization_enabled = true
        purge_protection_enabled   = true
      }
