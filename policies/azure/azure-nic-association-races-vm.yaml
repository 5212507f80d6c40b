id: azure-nic-association-races-vm
kind: blocker
severity: note
nature: accident
summary: A network interface is updated while its VM is being deleted

match: {role: azure-vm}
let:
  interfaces: referents(args.network_interface_ids)[?type == 'azurerm_network_interface']
collect:
  associations:
    type: "azurerm_network_interface_*_association"
    where:
      - >-
        refers_to(args.network_interface_id, interfaces)
        || same(args.network_interface_id, resource.args.network_interface_ids)
      - "!destroyed_before(@, resource) && !destroyed_before(resource, @)"
when: associations
label: deleted at the same time as its NIC's associations
message: >-
  {{ associations }} can be removed while {{ resource }} is being deleted, which fails with "OperationNotAllowed ... the VM
  is marked for deletion". A second run usually finishes.
related:
  associations: updates the NIC
order: {then: associations}
fix:
  description: Make {{ resource }} depend on {{ associations }}.
  safety: safe
  apply_first: true

why: |
  The VM and the association both depend only on the NIC, so they are deleted in parallel, and the provider does not
  serialise them. Either order works.
remedy: Add `depends_on` from the VM to the association, and apply, so that the order is in the state.
errors: "Operation 'startTenantUpdate' is not allowed on VM"
recovery: >-
  Wait until the VM has gone, and destroy again.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/4330
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/6669
  - https://github.com/PaloAltoNetworks/terraform-azurerm-vmseries-modules/pull/246

tests:
  - name: either-order-will-do
    expect: azurerm_virtual_machine.unordered
    hcl: |
      resource "azurerm_network_interface" "a" {}
      resource "azurerm_virtual_machine" "unordered" { network_interface_ids = [azurerm_network_interface.a.id] }
      resource "azurerm_network_interface_security_group_association" "a" {
        network_interface_id = azurerm_network_interface.a.id
      }
      resource "azurerm_network_interface" "b" {}
      resource "azurerm_windows_virtual_machine" "last" { network_interface_ids = [azurerm_network_interface.b.id] }
      resource "azurerm_network_interface_nat_rule_association" "b" {
        network_interface_id = azurerm_network_interface.b.id
        depends_on           = [azurerm_windows_virtual_machine.last]
      }
  - name: vm-and-association-unordered
    expect: {azurerm_linux_virtual_machine.web: note}
    files:
      main.tf: |
        provider "azurerm" {
          features {}
        }

        variable "subnet_id" {}
        variable "pool_id" {}
        variable "image_id" {}
        variable "public_key" {}

        resource "azurerm_network_interface" "web" {
          name                = "web"
          location            = "westeurope"
          resource_group_name = "rg-app"

          ip_configuration {
            name                          = "primary"
            subnet_id                     = var.subnet_id
            private_ip_address_allocation = "Dynamic"
          }
        }

        resource "azurerm_network_interface_backend_address_pool_association" "web" {
          network_interface_id    = azurerm_network_interface.web.id
          ip_configuration_name   = "primary"
          backend_address_pool_id = var.pool_id
        }
      vm.tf: |
        resource "azurerm_linux_virtual_machine" "web" {
          name                  = "web"
          location              = "westeurope"
          resource_group_name   = "rg-app"
          size                  = "Standard_B2s"
          network_interface_ids = [azurerm_network_interface.web.id]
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
  - name: vm-depends-on-association
    expect: clean
    files:
      main.tf: |
        provider "azurerm" {
          features {}
        }

        variable "subnet_id" {}
        variable "pool_id" {}
        variable "image_id" {}
        variable "public_key" {}

        resource "azurerm_network_interface" "web" {
          name                = "web"
          location            = "westeurope"
          resource_group_name = "rg-app"

          ip_configuration {
            name                          = "primary"
            subnet_id                     = var.subnet_id
            private_ip_address_allocation = "Dynamic"
          }
        }

        resource "azurerm_network_interface_backend_address_pool_association" "web" {
          network_interface_id    = azurerm_network_interface.web.id
          ip_configuration_name   = "primary"
          backend_address_pool_id = var.pool_id
        }
      vm.tf: |
        resource "azurerm_linux_virtual_machine" "web" {
          name                  = "web"
          location              = "westeurope"
          resource_group_name   = "rg-app"
          size                  = "Standard_B2s"
          network_interface_ids = [azurerm_network_interface.web.id]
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

          depends_on = [azurerm_network_interface_backend_address_pool_association.web]
        }
