id: azure-app-insights-blocks-resource-group
kind: blocker
severity: note
summary: Azure adds alert rules beside Application Insights, and they block the resource group

match: {type: azurerm_application_insights}
with:
  group:
    type: azurerm_resource_group
    where:
      - refers_to(resource.args.resource_group_name, @) || same(resource.args.resource_group_name, args.name)
      - azure_group_must_be_empty(@) && !meant_to_stay(@)
unless:
  - exists:
      type: azurerm_monitor_smart_detector_alert_rule
      where: ["args.detector_type == 'FailureAnomaliesDetector'", "refers_to(args.scope_resource_ids, resource)"]
label: Azure adds its own objects beside it
message: >-
  Azure adds a smart detection alert and its action group beside {{ resource }}. Destroy waits ten minutes for {{ group }},
  then fails with "the Resource Group still contains Resources".
related:
  group: must be empty before it is deleted
  group.facts.azure_group_check: the check is switched on here
fix:
  description: >-
    Set features.resource_group.prevent_deletion_if_contains_resources = false on the provider, or declare the
    FailureAnomaliesDetector alert rule yourself.
  safety: weakens-protection
  edits:
    - in: group.provider
      when: azure_features_seen(group)
      set: {features.resource_group.prevent_deletion_if_contains_resources: false}
variants:
  - when: provider.args.features.application_insights.disable_generated_rule
    message: >-
      The provider deletes the alert that Azure adds beside {{ resource }}, but not its action group. If that was created in
      {{ group }}, destroy fails with "the Resource Group still contains Resources".
  - when: azure_features_seen(group) && !written(group.facts.azure_group_check)
    severity: warning
    nature: refusal
    ephemeral: warning
  - when: azure_features_seen(group)
    ephemeral: warning
  - {}

why: |
  Some minutes to an hour after a component is created, Azure adds a "Failure Anomalies" alert rule and an "Application
  Insights Smart Detection" action group. They are in no state, and the provider refuses to delete a group that holds them.
remedy: |
  Set `prevent_deletion_if_contains_resources = false` in the provider's `features`; it needs no apply. Every group of that
  provider is then deleted with all that it holds, so use an aliased provider where that matters. The usual alternative is
  to declare an `azurerm_monitor_smart_detector_alert_rule` for the component.
versions: The check exists from provider 2.72.0, and is on by default from 3.0.1.
errors:
  - the Resource Group still contains Resources
  - 'the Resource Group still contains Resources.*(smartDetectorAlertRules|Smart Detection)'
  - 'azurerm_resource_group\.\S+: Still destroying'
recovery: >-
  Delete what the error lists, or set `prevent_deletion_if_contains_resources = false` in the provider's `features`,
  which deletes all that the group holds. Then destroy again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/resource/resource_group_resource.go
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/18026

tests:
  - name: a-root-that-stays
    expect: {azurerm_application_insights.app: note}
    hcl: |
      terraform {
        backend "azurerm" {}
      }
      provider "azurerm" {
        features {}
      }
      resource "azurerm_resource_group" "main" {}
      resource "azurerm_application_insights" "app" { resource_group_name = azurerm_resource_group.main.name }
  - name: check-is-off-on-provider-2
    expect: clean
    hcl: |
      terraform {
        required_providers { azurerm = { source = "hashicorp/azurerm", version = "~> 2.99" } }
      }
      resource "azurerm_resource_group" "main" {}
      resource "azurerm_application_insights" "app" { resource_group_name = azurerm_resource_group.main.name }
  - name: generated-rule-disabled-or-declared
    expect: {azurerm_application_insights.disabled: note}
    hcl: |
      provider "azurerm" {
        features {
          application_insights { disable_generated_rule = true }
        }
      }
      resource "azurerm_resource_group" "main" {}
      resource "azurerm_application_insights" "disabled" { resource_group_name = azurerm_resource_group.main.name }
      resource "azurerm_application_insights" "declared" { resource_group_name = azurerm_resource_group.main.name }
      resource "azurerm_monitor_smart_detector_alert_rule" "failures" {
        detector_type      = "FailureAnomaliesDetector"
        scope_resource_ids = [azurerm_application_insights.declared.id]
      }
  - name: the-provider-of-the-group-decides
    expect: clean
    hcl: |
      provider "azurerm" {
        features {}
      }
      provider "azurerm" {
        alias = "sweeping"
        features {
          resource_group { prevent_deletion_if_contains_resources = false }
        }
      }
      resource "azurerm_resource_group" "main" { provider = azurerm.sweeping }
      resource "azurerm_application_insights" "app" { resource_group_name = azurerm_resource_group.main.name }
  - name: default-features
    expect: {azurerm_application_insights.app: warning}
    hcl: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "rg-app"
        location = "westeurope"
      }

      resource "azurerm_application_insights" "app" {
        name                = "app"
        location            = "westeurope"
        resource_group_name = azurerm_resource_group.main.name
        application_type    = "web"
      }
  - name: check-turned-off
    expect: clean
    hcl: |
      provider "azurerm" {
        features {
          resource_group {
            prevent_deletion_if_contains_resources = false
          }
        }
      }

      resource "azurerm_resource_group" "main" {
        name     = "rg-app"
        location = "westeurope"
      }

      resource "azurerm_application_insights" "app" {
        name                = "app"
        location            = "westeurope"
        resource_group_name = azurerm_resource_group.main.name
        application_type    = "web"
      }
  - name: group-managed-elsewhere
    expect: clean
    hcl: |
      provider "azurerm" {
        features {}
      }

      data "azurerm_resource_group" "main" {
        name = "rg-app"
      }

      resource "azurerm_application_insights" "app" {
        name                = "app"
        location            = "westeurope"
        resource_group_name = data.azurerm_resource_group.main.name
        application_type    = "web"
      }
