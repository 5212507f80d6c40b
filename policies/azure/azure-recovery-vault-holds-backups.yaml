id: azure-recovery-vault-holds-backups
kind: blocker
severity: warning
nature: refusal
ephemeral: warning
summary: Backups that outlive their VM keep a Recovery Services vault from being deleted
deleted: warning

match:
  type: azurerm_recovery_services_vault
  where: "!meant_to_stay(@)"
with:
  backup:
    type: azurerm_backup_protected_vm
    where: refers_to(args.recovery_vault_name, resource) || same(args.recovery_vault_name, resource.args.name)
let:
  retained: >-
    backup.provider.args.features.recovery_service
    | vm_backup_stop_protection_and_retain_data_on_destroy || vm_backup_suspend_protection_and_retain_data_on_destroy
  soft_deleted: version_newest(provider.version, '< 4.75.0') && args.soft_delete_enabled != `false`
label: still holds backups at destroy
message: >-
  The data of {{ backup }} stays in {{ resource }}, soft-deleted for 14 days, so destroy fails with "Vault cannot be deleted
  as there are existing resources within the vault".
related:
  backup: leaves its data in the vault
fix: Require provider 4.75.0 or later, or keep the vault in a longer-lived state.
variants:
  - when: soft_deleted && !written(args.soft_delete_enabled)
  - when: soft_deleted
    severity: note
    cause: args.soft_delete_enabled
  - when: retained && !(provider.args.features.recovery_service.purge_protected_items_from_vault_on_destroy)
    severity: note
    cause: retained
    label: the backups are kept
    message: >-
      The provider keeps the data of {{ backup }} at destroy, so the delete of {{ resource }} fails with "Vault cannot be
      deleted as there are existing resources within the vault".
    fix:
      description: >-
        Set features.recovery_service.purge_protected_items_from_vault_on_destroy = true, which deletes the backups, or list
        the vault under `keep`.
      safety: weakens-protection
      edits:
        - in: provider
          set: {features.recovery_service.purge_protected_items_from_vault_on_destroy: true}

why: |
  Removing a VM's backup leaves its item in the vault, soft-deleted or retained. The vault and its resource group then
  stay.
remedy: |
  Upgrade the provider, or keep the vault in a longer-lived state. The old advice, `soft_delete_enabled = false`, is now
  refused by Azure. Where backups are retained, `purge_protected_items_from_vault_on_destroy` deletes them with the vault.
versions: Soft-deleted items block before provider 4.75.0. The retain and purge flags exist from 3.98.0.
errors: Vault cannot be deleted as there are existing resources within the vault
recovery: >-
  Delete the vault's backup items, or wait out the 14 days of those that are soft-deleted. Or take the vault and its
  resource group out of the state with `terraform state rm`. Then destroy again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/recoveryservices/recovery_services_vault_resource.go
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/4276
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/20153

tests:
  - name: soft-delete-off
    expect: clean
    hcl: |
      terraform {
        required_providers { azurerm = { source = "hashicorp/azurerm", version = "~> 3.100" } }
      }
      resource "azurerm_recovery_services_vault" "main" { soft_delete_enabled = false }
      resource "azurerm_backup_protected_vm" "app" { recovery_vault_name = azurerm_recovery_services_vault.main.name }
  - name: protection-suspended
    expect: {azurerm_recovery_services_vault.main: note}
    hcl: |
      provider "azurerm" {
        features {
          recovery_service { vm_backup_suspend_protection_and_retain_data_on_destroy = true }
        }
      }
      resource "azurerm_recovery_services_vault" "main" {}
      resource "azurerm_backup_protected_vm" "app" { recovery_vault_name = azurerm_recovery_services_vault.main.name }
  - name: soft-delete-on-provider-3
    expect: {azurerm_recovery_services_vault.backup: note}
    hcl: |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "~> 3.100"
          }
        }
      }

      provider "azurerm" {
        features {}
      }

      variable "vm_id" {}
      variable "policy_id" {}

      resource "azurerm_recovery_services_vault" "backup" {
        name                = "backup"
        location            = "westeurope"
        resource_group_name = "rg-app"
        sku                 = "Standard"
      }

      resource "azurerm_backup_protected_vm" "app" {
        resource_group_name = "rg-app"
        recovery_vault_name = azurerm_recovery_services_vault.backup.name
        source_vm_id        = var.vm_id
        backup_policy_id    = var.policy_id
      }
  - name: backups-retained
    expect: {azurerm_recovery_services_vault.backup: note}
    hcl: |
      provider "azurerm" {
        features {
          recovery_service {
            vm_backup_stop_protection_and_retain_data_on_destroy = true
          }
        }
      }

      variable "vm_id" {}
      variable "policy_id" {}

      resource "azurerm_recovery_services_vault" "backup" {
        name                = "backup"
        location            = "westeurope"
        resource_group_name = "rg-app"
        sku                 = "Standard"
      }

      resource "azurerm_backup_protected_vm" "app" {
        resource_group_name = "rg-app"
        recovery_vault_name = azurerm_recovery_services_vault.backup.name
        source_vm_id        = var.vm_id
        backup_policy_id    = var.policy_id
      }
  - name: provider-can-delete-the-vault
    expect: clean
    hcl: |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = ">= 4.75.0"
          }
        }
      }

      provider "azurerm" {
        features {}
      }

      variable "vm_id" {}
      variable "policy_id" {}

      resource "azurerm_recovery_services_vault" "backup" {
        name                = "backup"
        location            = "westeurope"
        resource_group_name = "rg-app"
        sku                 = "Standard"
      }

      resource "azurerm_backup_protected_vm" "app" {
        resource_group_name = "rg-app"
        recovery_vault_name = azurerm_recovery_services_vault.backup.name
        source_vm_id        = var.vm_id
        backup_policy_id    = var.policy_id
      }
  - name: retained-then-purged
    expect: clean
    hcl: |
      provider "azurerm" {
        features {
          recovery_service {
            vm_backup_stop_protection_and_retain_data_on_destroy = true
            purge_protected_items_from_vault_on_destroy          = true
          }
        }
      }

      variable "vm_id" {}
      variable "policy_id" {}

      resource "azurerm_recovery_services_vault" "backup" {
        name                = "backup"
        location            = "westeurope"
        resource_group_name = "rg-app"
        sku                 = "Standard"
      }

      resource "azurerm_backup_protected_vm" "app" {
        resource_group_name = "rg-app"
        recovery_vault_name = azurerm_recovery_services_vault.backup.name
        source_vm_id        = var.vm_id
        backup_policy_id    = var.policy_id
      }
