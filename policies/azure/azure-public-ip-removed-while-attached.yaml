id: azure-public-ip-removed-while-attached
kind: blocker
severity: note
summary: A public IP is deleted before the resource that holds it is updated

match:
  type: azurerm_public_ip
  where: possibly(goes_first(@))
with:
  holder:
    type: [azurerm_network_interface, azurerm_lb, azurerm_firewall, azurerm_application_gateway]
    where: refers_to([args.ip_configuration, args.frontend_ip_configuration, args.management_ip_configuration], resource)
label: deleted while still attached
related:
  holder: stays, and is updated too late
fix:
  description: Add lifecycle { create_before_destroy = true }. A replacement then needs a new name.
  safety: unsafe
  apply_first: true
  edits:
    - set: {lifecycle.create_before_destroy: true}
variants:
  - when: plan_deletes(@) && holder.action == 'update' && !(lifecycle.creates_first)
    severity: error
    message: >-
      The apply deletes {{ resource }} before it updates {{ holder }}, and fails with "PublicIPAddressCannotBeDeleted".
  - when: action == 'delete' && holder.action == 'update' # a plan does not show the lifecycle of a block that is gone
    severity: warning
    message: >-
      Unless {{ resource }} had create_before_destroy, this plan deletes it before it updates {{ holder }}, and fails with
      "PublicIPAddressCannotBeDeleted".
  - when: repeated && !(lifecycle.creates_first) && !(holder.repeated) && holder.action != 'delete'
    nature: accident
    message: >-
      An apply that removes {{ resource }} deletes it before it updates {{ holder }}, and fails with
      "PublicIPAddressCannotBeDeleted".

why: |
  Terraform deletes a resource before it updates what refers to it, and Azure does not delete an IP that is allocated. A full
  destroy is not affected. Without a plan, only an IP with `count` or `for_each` on a holder with neither is reported.
remedy: Add `create_before_destroy = true`, and apply it before removing the IP.
errors:
  - 'PublicIPAddressCannotBeDeleted'
recovery: |
  Put the address back in the code, keep the edit that takes it off its holder, and apply. Then remove it in a second apply.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/public_ip.html.markdown
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/2566
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/15483

tests:
  - name: only-an-ip-that-can-go-alone
    expect: azurerm_public_ip.optional
    hcl: |
      resource "azurerm_public_ip" "optional" { for_each = toset(["a"]) }
      resource "azurerm_public_ip" "fixed" {}
      resource "azurerm_lb" "main" {
        frontend_ip_configuration { public_ip_address_id = azurerm_public_ip.optional["a"].id }
        frontend_ip_configuration { public_ip_address_id = azurerm_public_ip.fixed.id }
      }
      resource "azurerm_public_ip" "paired" { count = 1 }
      resource "azurerm_firewall" "paired" {
        count = 1
        ip_configuration { public_ip_address_id = azurerm_public_ip.paired[count.index].id }
      }
  - name: optional-ip-on-permanent-nic
    expect: {azurerm_public_ip.web: note}
    hcl: |
      provider "azurerm" {
        features {}
      }

      variable "subnet_id" {}

      variable "public" {
        default = true
      }

      resource "azurerm_public_ip" "web" {
        count = var.public ? 1 : 0

        name                = "web"
        location            = "westeurope"
        resource_group_name = "rg-app"
        allocation_method   = "Static"
      }

      resource "azurerm_network_interface" "web" {
        name                = "web"
        location            = "westeurope"
        resource_group_name = "rg-app"

        ip_configuration {
          name                          = "primary"
          subnet_id                     = var.subnet_id
          private_ip_address_allocation = "Dynamic"
          public_ip_address_id          = one(azurerm_public_ip.web[*].id)
        }
      }
  - name: create-before-destroy
    expect: clean
    hcl: |
      provider "azurerm" {
        features {}
      }

      variable "subnet_id" {}

      variable "public" {
        default = true
      }

      resource "azurerm_public_ip" "web" {
        count = var.public ? 1 : 0

        name                = "web"
        location            = "westeurope"
        resource_group_name = "rg-app"
        allocation_method   = "Static"

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "azurerm_network_interface" "web" {
        name                = "web"
        location            = "westeurope"
        resource_group_name = "rg-app"

        ip_configuration {
          name                          = "primary"
          subnet_id                     = var.subnet_id
          private_ip_address_allocation = "Dynamic"
          public_ip_address_id          = one(azurerm_public_ip.web[*].id)
        }
      }
  - name: a-plan-replaces-it
    expect: {azurerm_public_ip.web: error}
    hcl: |
      resource "azurerm_public_ip" "web" {}
      resource "azurerm_network_interface" "web" {
        ip_configuration { public_ip_address_id = azurerm_public_ip.web.id }
      }
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "azurerm_public_ip.web", "mode": "managed", "type": "azurerm_public_ip", "name": "web",
         "change": {"actions": ["delete", "create"], "before": {"id": "old"}, "after": {}}},
        {"address": "azurerm_network_interface.web", "mode": "managed", "type": "azurerm_network_interface", "name": "web",
         "change": {"actions": ["update"], "before": {}, "after": {"ip_configuration": [{}]},
                    "after_unknown": {"ip_configuration": [{"public_ip_address_id": true}]}}}
      ]}
  - name: a-plan-takes-its-count-to-zero
    expect: {azurerm_public_ip.web: error}
    hcl: |
      resource "azurerm_public_ip" "web" { count = 0 }
      resource "azurerm_network_interface" "web" {
        ip_configuration { public_ip_address_id = one(azurerm_public_ip.web[*].id) }
      }
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "azurerm_public_ip.web[0]", "mode": "managed", "type": "azurerm_public_ip", "name": "web", "index": 0,
         "change": {"actions": ["delete"], "before": {"id": "old"}, "after": null}},
        {"address": "azurerm_network_interface.web", "mode": "managed", "type": "azurerm_network_interface", "name": "web",
         "change": {"actions": ["update"], "before": {}, "after": {"ip_configuration": [{"public_ip_address_id": null}]}}}
      ]}
  - name: its-block-is-gone
    expect: {azurerm_public_ip.web: warning}
    hcl: |
      resource "azurerm_network_interface" "web" {
        ip_configuration { name = "primary" }
      }
    plan: |
      {"format_version": "1.2",
       "prior_state": {"values": {"root_module": {"resources": [
         {"address": "azurerm_network_interface.web", "mode": "managed", "type": "azurerm_network_interface", "name": "web",
          "depends_on": ["azurerm_public_ip.web"], "values": {}}]}}},
       "resource_changes": [
         {"address": "azurerm_public_ip.web", "mode": "managed", "type": "azurerm_public_ip", "name": "web",
          "change": {"actions": ["delete"], "before": {"id": "old"}, "after": null}},
         {"address": "azurerm_network_interface.web", "mode": "managed", "type": "azurerm_network_interface", "name": "web",
          "change": {"actions": ["update"], "before": {"ip_configuration": [{"public_ip_address_id": "old"}]},
                     "after": {"ip_configuration": [{"name": "primary"}]}}}
      ]}
