id: azure-subnet-service-link-lingers
kind: blocker
severity: note
nature: accident
summary: A deleted web or function app can leave a link that blocks its subnet

match:
  type:
    - azurerm_linux_web_app
    - azurerm_linux_web_app_slot
    - azurerm_linux_function_app
    - azurerm_linux_function_app_slot
    - azurerm_windows_web_app
    - azurerm_windows_web_app_slot
    - azurerm_windows_function_app
    - azurerm_windows_function_app_slot
with:
  subnet:
    type: azurerm_subnet
    where: ["refers_to(resource.args.virtual_network_subnet_id, @)", "!meant_to_stay(@)"]
unless: barrier_between(resource, subnet)
cause: args.virtual_network_subnet_id
label: deleted while still connected
message: >-
  {{ resource }} sometimes leaves its service link behind. The delete of {{ subnet }} then fails with
  "InUseSubnetCannotBeDeleted".
related:
  subnet: its delete is not retried
fix: >-
  Connect the app with an azurerm_app_service_virtual_network_swift_connection, or unset virtual_network_subnet_id and apply
  before destroying.

why: |
  The provider deletes an app without disconnecting it first, and Azure does not always remove the subnet's
  `AppServiceLink`.
remedy: |
  Disconnect first: unset `virtual_network_subnet_id`, apply, then destroy. Or use the separate connection resource, or keep
  the subnet in a longer-lived state.
errors: 'InUseSubnetCannotBeDeleted.*(serviceAssociationLinks|AppServiceLink)'
recovery: >-
  Wait, and destroy again. If the link stays, ask Azure support to remove it.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/28979
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/30011

tests:
  - name: only-the-slot-skips-the-wait
    expect: azurerm_windows_function_app_slot.staging
    hcl: |
      resource "azurerm_subnet" "apps" {}
      resource "time_sleep" "release" {
        destroy_duration = "2m"
        depends_on       = [azurerm_subnet.apps]
      }
      resource "azurerm_linux_web_app" "site" {
        virtual_network_subnet_id = azurerm_subnet.apps.id
        depends_on                = [time_sleep.release]
      }
      resource "azurerm_windows_function_app_slot" "staging" { virtual_network_subnet_id = azurerm_subnet.apps.id }
  - name: inline-integration
    expect: {azurerm_linux_web_app.site: note}
    hcl: |
      provider "azurerm" {
        features {}
      }

      variable "plan_id" {}

      resource "azurerm_subnet" "apps" {
        name                 = "apps"
        resource_group_name  = "rg-app"
        virtual_network_name = "vnet-app"
        address_prefixes     = ["10.0.1.0/24"]

        delegation {
          name = "web"

          service_delegation {
            name = "Microsoft.Web/serverFarms"
          }
        }
      }

      resource "azurerm_linux_web_app" "site" {
        name                      = "site"
        location                  = "westeurope"
        resource_group_name       = "rg-app"
        service_plan_id           = var.plan_id
        virtual_network_subnet_id = azurerm_subnet.apps.id

        site_config {}
      }
  - name: subnet-managed-elsewhere
    expect: clean
    hcl: |
      provider "azurerm" {
        features {}
      }

      variable "plan_id" {}
      variable "subnet_id" {}

      resource "azurerm_linux_web_app" "site" {
        name                      = "site"
        location                  = "westeurope"
        resource_group_name       = "rg-app"
        service_plan_id           = var.plan_id
        virtual_network_subnet_id = var.subnet_id

        site_config {}
      }
  - name: delegation-alone
    expect: clean
    hcl: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_subnet" "apps" {
        name                 = "apps"
        resource_group_name  = "rg-app"
        virtual_network_name = "vnet-app"
        address_prefixes     = ["10.0.1.0/24"]

        delegation {
          name = "web"

          service_delegation {
            name = "Microsoft.Web/serverFarms"
          }
        }
      }
