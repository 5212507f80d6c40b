id: azure-nic-reserved-after-vm
kind: blocker
severity: note
summary: A network interface can stay reserved for three minutes after its VM is deleted

match:
  role: azure-vm
  where: stack.ephemeral
with:
  interface:
    type: azurerm_network_interface
    where: ["refers_to(resource.args.network_interface_ids, @)", "!meant_to_stay(@)"]
unless: barrier_between(resource, interface)
cause: args.network_interface_ids
label: deleted straight after the VM
message: >-
  Azure sometimes keeps {{ interface }} reserved for 180 seconds after {{ resource }} is gone. Its delete then fails with
  "NicReservedForAnotherVm".
related:
  interface: may still be reserved
fix:
  description: >-
    Put a time_sleep with destroy_duration = "180s" between the VM and its interface, or let the job retry the destroy.
  safety: unsafe
  apply_first: true
  edits:
    - when: module.address == interface.module.address
      needed_by: resource
      add_block: |
        resource "time_sleep" "{{ interface.name }}_reservation" {
          destroy_duration = "180s"

          depends_on = [azurerm_network_interface.{{ interface.name }}]
        }

why: |
  The reservation outlives the VM, and the delete of the interface fails until it ends. Most destroys are not affected and a
  later run succeeds, so this is reported only in an ephemeral stack, where nobody is there to run it again.
remedy: Add a `time_sleep` that depends on the interface, make the VM depend on it, and apply.
errors: NicReservedForAnotherVm
recovery: >-
  Wait three minutes, and destroy again.
evidence: reports
sources:
  - https://github.com/microsoft/AzureTRE/pull/4511
  - https://github.com/gardenlinux/gardenlinux/issues/4133

tests:
  - name: with-and-without-a-wait
    ephemeral: true
    expect: {azurerm_linux_virtual_machine.hasty: note}
    hcl: |
      resource "azurerm_network_interface" "a" {}
      resource "azurerm_linux_virtual_machine" "hasty" { network_interface_ids = [azurerm_network_interface.a.id] }
      resource "azurerm_network_interface" "b" {}
      resource "time_sleep" "reservation" {
        destroy_duration = "180s"
        depends_on       = [azurerm_network_interface.b]
      }
      resource "azurerm_linux_virtual_machine" "patient" {
        network_interface_ids = [azurerm_network_interface.b.id]
        depends_on            = [time_sleep.reservation]
      }
  - name: long-lived-stack
    expect: clean
    hcl: |
      resource "azurerm_network_interface" "web" {}
      resource "azurerm_linux_virtual_machine" "web" { network_interface_ids = [azurerm_network_interface.web.id] }
