id: azure-vm-disks-left-behind
kind: leak
severity: warning
summary: A VM is deleted without its disks

match:
  role: azure-vm
  where: "!meant_to_stay(@)"
let:
  keeps_os_disk: args.storage_os_disk[?lower(create_option) != 'attach'] && !(args.delete_os_disk_on_termination)
  keeps_data_disks: args.storage_data_disk[?lower(create_option) != 'attach'] && !(args.delete_data_disks_on_termination)
  flags: >-
    [certainly(keeps_os_disk) && 'delete_os_disk_on_termination',
     certainly(keeps_data_disks) && 'delete_data_disks_on_termination'] | [?@]
  vm_features: provider.args.features.virtual_machine
  provider_keeps_disk: >-
    type != 'azurerm_virtual_machine' && is_set(vm_features) && !(vm_features.delete_os_disk_on_deletion)
    && !(args.os_disk.diff_disk_settings) && !is_set(args.os_managed_disk_id)
collect:
  groups:
    type: azurerm_resource_group
    where: refers_to(resource.args.resource_group_name, @) || same(resource.args.resource_group_name, args.name)
unless: groups[?facts.azure_group_check == `false`]
label: its disks are not deleted
message: >-
  Destroy deletes {{ resource }} and leaves its disks. They are still billed, and block the resource group and the next VM
  with the same disk name.
fix:
  description: Set {{ flags }} to true, or write false to record that the disks should stay.
  safety: weakens-protection
  apply_first: true
  edits:
    - when: keeps_os_disk
      set: {delete_os_disk_on_termination: true}
    - when: keeps_data_disks
      set: {delete_data_disks_on_termination: true}
variants:
  - when: groups[?!azure_group_must_be_empty(@)] && (keeps_os_disk || keeps_data_disks)
    severity: note
    message: >-
      Replacing or removing {{ resource }} leaves its disks, which block the next VM with the same disk name. With this old
      provider, a full destroy deletes them with {{ groups }}.
  - when: keeps_os_disk && !written(args.delete_os_disk_on_termination)
    cause: args.delete_os_disk_on_termination
  - when: keeps_data_disks && !written(args.delete_data_disks_on_termination)
    cause: args.delete_data_disks_on_termination
  - when: keeps_os_disk || keeps_data_disks
    severity: note
    ephemeral: warning
    cause: if(certainly(keeps_os_disk), args.delete_os_disk_on_termination, args.delete_data_disks_on_termination)
  - when: provider_keeps_disk && !written(vm_features.delete_os_disk_on_deletion)
    unless: groups[?!azure_group_must_be_empty(@)]
    cause: vm_features
    label: this block turns delete_os_disk_on_deletion off
    message: >-
      Destroy deletes {{ resource }} and leaves its OS disk: delete_os_disk_on_deletion is on by default only while the
      provider has no virtual_machine block.
    fix: &on-the-provider
      description: Set delete_os_disk_on_deletion = true, or write false to record that the disks should stay.
      safety: weakens-protection
      edits:
        - in: provider
          set: {features.virtual_machine.delete_os_disk_on_deletion: true}
  - when: provider_keeps_disk
    severity: note
    ephemeral: warning
    cause: vm_features.delete_os_disk_on_deletion
    fix: *on-the-provider

why: |
  `azurerm_virtual_machine` keeps the disks that it created unless told otherwise. For the newer VM types the provider's
  `delete_os_disk_on_deletion` decides, and in the provider's source it defaults to false inside a `virtual_machine` block.
remedy: |
  Set the flag to `true`. On `azurerm_virtual_machine`, apply before destroying; the provider's flag needs no apply. A
  destroy or a replacement then deletes the disks' contents.
versions: The default inside the `virtual_machine` block was read in providers 3.50.0 to 5.2.0.
errors:
  - 'the Resource Group still contains Resources.*Microsoft.Compute/disks'
  - the Resource Group still contains Resources
recovery: >-
  Delete the disks that the error lists, if their data may go. Then destroy again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/legacy/virtual_machine_resource.go
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/provider/features.go
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/127
  - https://github.com/microsoft/AzureTRE/pull/4515

tests:
  - name: data-disks-attached-disks-and-a-choice
    expect: {azurerm_virtual_machine.data: warning, azurerm_virtual_machine.chosen: note}
    hcl: |
      resource "azurerm_virtual_machine" "data" {
        delete_os_disk_on_termination = true
        storage_data_disk { create_option = "Attach" }
        storage_data_disk { create_option = "Empty" }
      }
      resource "azurerm_virtual_machine" "attached" {
        storage_os_disk { create_option = "Attach" }
      }
      resource "azurerm_virtual_machine" "chosen" {
        delete_os_disk_on_termination = false
        storage_os_disk { create_option = "FromImage" }
      }
  - name: ephemeral-disk-or-goes-with-the-group
    expect: clean
    hcl: |
      provider "azurerm" {
        features {
          virtual_machine {}
          resource_group { prevent_deletion_if_contains_resources = false }
        }
      }
      resource "azurerm_resource_group" "main" {}
      resource "azurerm_windows_virtual_machine" "grouped" { resource_group_name = azurerm_resource_group.main.name }
      resource "azurerm_linux_virtual_machine" "stateless" {
        os_disk {
          diff_disk_settings { option = "Local" }
        }
      }
  - name: legacy-vm-default
    expect: {azurerm_virtual_machine.legacy: warning}
    hcl: |
      provider "azurerm" {
        features {}
      }

      variable "nic_id" {}
      variable "image_id" {}

      resource "azurerm_virtual_machine" "legacy" {
        name                  = "legacy"
        location              = "westeurope"
        resource_group_name   = "rg-app"
        vm_size               = "Standard_B2s"
        network_interface_ids = [var.nic_id]

        storage_image_reference {
          id = var.image_id
        }

        storage_os_disk {
          name              = "legacy-os"
          create_option     = "FromImage"
          managed_disk_type = "Standard_LRS"
        }

        os_profile_linux_config {
          disable_password_authentication = true
        }
      }
  - name: features-block-flips-the-default
    expect: {azurerm_linux_virtual_machine.web: warning}
    hcl: |
      provider "azurerm" {
        features {
          virtual_machine {
            skip_shutdown_and_force_delete = true
          }
        }
      }

      variable "nic_id" {}
      variable "image_id" {}
      variable "public_key" {}

      resource "azurerm_linux_virtual_machine" "web" {
        name                  = "web"
        location              = "westeurope"
        resource_group_name   = "rg-app"
        size                  = "Standard_B2s"
        network_interface_ids = [var.nic_id]
        source_image_id       = var.image_id
        admin_username        = "ops"

        admin_ssh_key {
          username   = "ops"
          public_key = var.public_key
        }

        os_disk {
          caching              = "ReadWrite"
          storage_account_type = "Standard_LRS"
        }
      }
  - name: legacy-vm-deletes-disk
    expect: clean
    hcl: |
      provider "azurerm" {
        features {}
      }

      variable "nic_id" {}
      variable "image_id" {}

      resource "azurerm_virtual_machine" "legacy" {
        name                          = "legacy"
        location                      = "westeurope"
        resource_group_name           = "rg-app"
        vm_size                       = "Standard_B2s"
        network_interface_ids         = [var.nic_id]
        delete_os_disk_on_termination = true

        storage_image_reference {
          id = var.image_id
        }

        storage_os_disk {
          name              = "legacy-os"
          create_option     = "FromImage"
          managed_disk_type = "Standard_LRS"
        }

        os_profile_linux_config {
          disable_password_authentication = true
        }
      }
  - name: new-vm-default-features
    expect: clean
    hcl: |
      provider "azurerm" {
        features {}
      }

      variable "nic_id" {}
      variable "image_id" {}
      variable "public_key" {}

      resource "azurerm_linux_virtual_machine" "web" {
        name                  = "web"
        location              = "westeurope"
        resource_group_name   = "rg-app"
        size                  = "Standard_B2s"
        network_interface_ids = [var.nic_id]
        source_image_id       = var.image_id
        admin_username        = "ops"

        admin_ssh_key {
          username   = "ops"
          public_key = var.public_key
        }

        os_disk {
          caching              = "ReadWrite"
          storage_account_type = "Standard_LRS"
        }
      }
  - name: old-provider-own-group
    expect: azurerm_virtual_machine.v
    hcl: |
      terraform {
        required_providers {
          azurerm = {
            source = "hashicorp/azurerm"
            version = "~> 2.0"
          }
        }
      }
      resource "azurerm_resource_group" "g" {
        name = "g"
      }
      resource "azurerm_virtual_machine" "v" {
        resource_group_name = azurerm_resource_group.g.name
        storage_os_disk {
          create_option = "FromImage"
        }
      }
