id: azure-stopped-vm-not-deleted
kind: blocker
severity: note
nature: accident
summary: An older provider cannot delete a VM that is deallocated

match:
  type: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
  where:
    - version_newest(provider.version, '< 4.26.0') && !meant_to_stay(@)
    - "!(provider.args.features.virtual_machine.skip_shutdown_and_force_delete)"
label: powered off before it is deleted
message: >-
  If {{ resource }} is deallocated at destroy, its delete fails with "Operation 'powerOff' is not allowed".
fix: Require provider 4.26.0 or later, or start the VM before destroying.
variants:
  - with:
      schedule:
        type: azurerm_dev_test_global_vm_shutdown_schedule
        where: ["refers_to(args.virtual_machine_id, resource)", "args.enabled != `false`"]
    related:
      schedule: stops the VM every day
  - when: stack.ephemeral

why: |
  The provider powers a VM off before deleting it, and since late 2024 Azure refuses that for one that is deallocated. This
  is reported for a VM with a shutdown schedule, and in an ephemeral stack.
remedy: |
  Upgrade the provider. Otherwise set `skip_shutdown_and_force_delete = true` in its `features.virtual_machine` block,
  together with `delete_os_disk_on_deletion = true`.
versions: Provider 4.26.0 no longer powers a VM off.
errors: "Operation 'powerOff' is not allowed on VM"
recovery: >-
  Start the VM, and destroy again.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/28218
  - https://github.com/microsoft/AzureTRE/issues/4135

tests:
  - name: shutdown-schedule
    expect: azurerm_linux_virtual_machine.nightly
    hcl: |
      terraform {
        required_providers { azurerm = { source = "hashicorp/azurerm", version = "~> 3.100" } }
      }
      resource "azurerm_linux_virtual_machine" "always_on" {}
      resource "azurerm_linux_virtual_machine" "nightly" {}
      resource "azurerm_dev_test_global_vm_shutdown_schedule" "nightly" {
        virtual_machine_id = azurerm_linux_virtual_machine.nightly.id
      }
  - name: ephemeral-stack
    ephemeral: true
    expect: {azurerm_windows_virtual_machine.desktop: warning}
    hcl: |
      terraform {
        required_providers { azurerm = { source = "hashicorp/azurerm", version = "~> 3.100" } }
      }
      resource "azurerm_windows_virtual_machine" "desktop" {}
  - name: shutdown-skipped
    ephemeral: true
    expect: clean
    hcl: |
      terraform {
        required_providers { azurerm = { source = "hashicorp/azurerm", version = "~> 3.100" } }
      }
      provider "azurerm" {
        features {
          virtual_machine { skip_shutdown_and_force_delete = true }
        }
      }
      resource "azurerm_windows_virtual_machine" "desktop" {}
  - name: newer-provider
    ephemeral: true
    expect: clean
    hcl: resource "azurerm_windows_virtual_machine" "desktop" {}
