id: azure-immutability-enabled
kind: guard
severity: note
nature: protection
summary: Immutable data keeps its container, account or vault from being deleted

match:
  where: "!kept"
label: locked for good
message: Azure refuses to delete the data under {{ resource }} until its retention ends, so destroy fails.
fix: Nobody can lift the lock. List it under `keep`, and do not lock a disposable environment.
variants:
  - match: {type: azurerm_storage_container_immutability_policy, where: args.locked}
    cause: args.locked
  - match: {type: azurerm_storage_account, where: args.immutability_policy.state == 'Locked'}
    cause: args.immutability_policy.state
  - match:
      type: [azurerm_recovery_services_vault, azurerm_data_protection_backup_vault]
      where: args.immutability == 'Locked'
    cause: args.immutability
  - match:
      type: [azurerm_recovery_services_vault, azurerm_data_protection_backup_vault]
      where: args.immutability == 'Unlocked'
    cause: args.immutability
    label: enabled, but reversible
    fix:
      description: If the backups should go with the stack, set immutability = "Disabled". Otherwise list it under `keep`.
      safety: weakens-protection
      apply_first: true
      edits:
        - set: {immutability: Disabled}

why: Immutable blobs and backups cannot be deleted before they expire. On a vault, `Unlocked` means enabled but reversible.
remedy: |
  On an `Unlocked` vault, set `immutability = "Disabled"` and apply before destroying. What is locked has to be taken out of
  the state until its retention ends.
errors:
  - AccountProtectedFromDeletion
  - ContainerImmutabilityPolicyLocked
  - Operation not allowed on immutability policy with current state
recovery: >-
  What is locked cannot be deleted before its retention ends. Take it, its policy and what holds it out of the state
  with `terraform state rm`, and destroy the rest.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/storage_container_immutability_policy.html.markdown
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/30867

tests:
  - name: accounts-and-backup-vaults
    ephemeral: true
    expect: {azurerm_storage_account.locked: error, azurerm_data_protection_backup_vault.locked: error}
    hcl: |
      resource "azurerm_storage_account" "locked" {
        immutability_policy { state = "Locked" }
      }
      resource "azurerm_storage_account" "unlocked" {
        immutability_policy { state = "Unlocked" }
      }
      resource "azurerm_data_protection_backup_vault" "locked" { immutability = "Locked" }
      resource "azurerm_data_protection_backup_vault" "disabled" { immutability = "Disabled" }
  - name: locked-container-policy
    expect: {azurerm_storage_container_immutability_policy.audit: note}
    hcl: |
      provider "azurerm" {
        features {}
      }

      variable "container_id" {}

      resource "azurerm_storage_container_immutability_policy" "audit" {
        storage_container_resource_manager_id = var.container_id
        immutability_period_in_days           = 365
        locked                                = true
      }
  - name: immutable-vault
    expect: {azurerm_recovery_services_vault.backup: note}
    hcl: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_recovery_services_vault" "backup" {
        name                = "backup"
        location            = "westeurope"
        resource_group_name = "rg-app"
        sku                 = "Standard"
        immutability        = "Unlocked"
      }
  - name: unlocked-container-policy
    expect: clean
    hcl: |
      provider "azurerm" {
        features {}
      }

      variable "container_id" {}

      resource "azurerm_storage_container_immutability_policy" "audit" {
        storage_container_resource_manager_id = var.container_id
        immutability_period_in_days           = 365
        locked                                = false
      }
