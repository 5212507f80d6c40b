id: azure-netapp-volume-protected-by-default
kind: blocker
severity: warning
nature: refusal
summary: The provider refuses to delete a NetApp volume by default
deleted: error

match:
  type: azurerm_netapp_volume
  where: version_newest(provider.version, '>= 4.10.0') && !meant_to_stay(@)
let:
  protection: provider.args.features.netapp.prevent_volume_destruction
label: prevent_volume_destruction defaults to true
message: The provider refuses to delete or replace {{ resource }}, because its prevent_volume_destruction feature is on.
fix:
  description: >-
    Set features.netapp.prevent_volume_destruction = false on the provider, or write true to record that the protection is
    wanted.
  safety: weakens-protection
  edits:
    - in: provider
      when: azure_features_seen(@)
      set: {features.netapp.prevent_volume_destruction: false}
variants:
  - when: plan_deletes(@) && protection != `false` && azure_features_seen(@)
    severity: error
  - when: protection == `null` && azure_features_seen(@)
  - when: protection == `null`
    severity: note
    ephemeral: note
    message: >-
      The provider refuses to delete or replace {{ resource }}, unless the caller turns its prevent_volume_destruction
      feature off.

why: The feature is on unless the provider's `features` block turns it off, and the plan does not show it.
remedy: |
  Set `prevent_volume_destruction = false`; it needs no apply. A destroy or a replacement then deletes the data of any
  volume of that provider.
versions: From provider 4.10.0.
errors: not allowed due to prevent_volume_destruction feature flag
recovery: >-
  If the volume's data may go, set `prevent_volume_destruction = false` in the provider's `features`, and destroy again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/netapp/netapp_volume_resource.go
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/features/defaults.go

tests:
  - name: protected-on-purpose
    expect: clean
    hcl: |
      provider "azurerm" {
        features {
          netapp { prevent_volume_destruction = true }
        }
      }
      resource "azurerm_netapp_volume" "shared" {}
  - name: older-provider
    expect: clean
    hcl: |
      terraform {
        required_providers { azurerm = { source = "hashicorp/azurerm", version = "~> 3.0" } }
      }
      resource "azurerm_netapp_volume" "shared" {}
  - name: features-are-left-to-the-caller
    expect: {azurerm_netapp_volume.shared: note}
    hcl: resource "azurerm_netapp_volume" "shared" {}
  - name: default-features
    expect: {azurerm_netapp_volume.shared: warning}
    hcl: |
      provider "azurerm" {
        features {}
      }

      variable "subnet_id" {}

      resource "azurerm_netapp_volume" "shared" {
        name                = "shared"
        location            = "westeurope"
        resource_group_name = "rg-app"
        account_name        = "anf"
        pool_name           = "standard"
        volume_path         = "shared"
        service_level       = "Standard"
        subnet_id           = var.subnet_id
        storage_quota_in_gb = 100
      }
  - name: destruction-allowed
    expect: clean
    hcl: |
      provider "azurerm" {
        features {
          netapp {
            prevent_volume_destruction = false
          }
        }
      }

      variable "subnet_id" {}

      resource "azurerm_netapp_volume" "shared" {
        name                = "shared"
        location            = "westeurope"
        resource_group_name = "rg-app"
        account_name        = "anf"
        pool_name           = "standard"
        volume_path         = "shared"
        service_level       = "Standard"
        subnet_id           = var.subnet_id
        storage_quota_in_gb = 100
      }
  - name: a-plan-deletes-it
    expect: {azurerm_netapp_volume.shared: error}
    hcl: |
      provider "azurerm" {
        features {}
      }
      resource "azurerm_netapp_volume" "shared" {}
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "azurerm_netapp_volume.shared", "mode": "managed", "type": "azurerm_netapp_volume", "name": "shared",
         "change": {"actions": ["delete"], "before": {"name": "shared"}, "after": null}}
      ]}
