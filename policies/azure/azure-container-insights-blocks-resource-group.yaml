id: azure-container-insights-blocks-resource-group
kind: blocker
severity: note
nature: accident
summary: The AKS monitoring add-on leaves a solution that blocks the workspace's resource group

match: {type: azurerm_kubernetes_cluster}
let:
  agent: not_null(args.oms_agent, args.addon_profile.oms_agent)
with:
  workspace:
    type: azurerm_log_analytics_workspace
    where: refers_to(agent[*].log_analytics_workspace_id, @)
  group:
    type: azurerm_resource_group
    where:
      - refers_to(workspace.args.resource_group_name, @) || same(workspace.args.resource_group_name, args.name)
      - azure_group_must_be_empty(@) && !meant_to_stay(@)
unless:
  - certainly(agent.enabled == `false`)
  - exists:
      type: azurerm_log_analytics_solution
      where:
        - args.solution_name == 'ContainerInsights'
        - refers_to([args.workspace_resource_id, args.workspace_name], workspace)
cause: agent
label: creates a ContainerInsights solution
message: >-
  The monitoring add-on of {{ resource }} leaves a ContainerInsights solution in {{ group }}. Destroy waits ten minutes,
  then fails with "the Resource Group still contains Resources".
related:
  workspace: the solution is created beside it
  group: must be empty before it is deleted
fix:
  description: >-
    Declare an azurerm_log_analytics_solution named ContainerInsights for {{ workspace }}. Import it if the cluster exists.
  apply_first: true
variants:
  - when: azure_features_seen(group) && !possibly(agent.msi_auth_for_monitoring_enabled)
    severity: warning
  - message: >-
      The monitoring add-on of {{ resource }} can leave a ContainerInsights solution in {{ group }}. Destroy then fails with
      "the Resource Group still contains Resources".

why: AKS creates the solution beside the workspace. It is in no state, and outlives the cluster.
remedy: |
  Declare the `azurerm_log_analytics_solution` and apply before destroying. Setting the provider's
  `prevent_deletion_if_contains_resources = false` also works, but deletes anything else in the group.
versions: The check exists from provider 2.72.0, and is on by default from 3.0.1.
errors:
  - the Resource Group still contains Resources
  - 'the Resource Group still contains Resources.*ContainerInsights'
  - 'azurerm_resource_group\.\S+: Still destroying'
recovery: >-
  Delete what the error lists, or set `prevent_deletion_if_contains_resources = false` in the provider's `features`,
  which deletes all that the group holds. Then destroy again.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/resource/resource_group_resource.go
  - https://github.com/Azure/azure-cli/pull/21172

tests:
  - name: managed-identity-and-a-foreign-group
    expect: {azurerm_kubernetes_cluster.identity: note}
    hcl: |
      provider "azurerm" {
        features {}
      }
      resource "azurerm_resource_group" "main" { name = "main" }
      resource "azurerm_log_analytics_workspace" "own" { resource_group_name = azurerm_resource_group.main.name }
      resource "azurerm_log_analytics_workspace" "shared" { resource_group_name = "shared" }
      resource "azurerm_kubernetes_cluster" "identity" {
        oms_agent {
          log_analytics_workspace_id      = azurerm_log_analytics_workspace.own.id
          msi_auth_for_monitoring_enabled = true
        }
      }
      resource "azurerm_kubernetes_cluster" "shared" {
        oms_agent { log_analytics_workspace_id = azurerm_log_analytics_workspace.shared.id }
      }
  - name: solution-not-declared
    expect: {azurerm_kubernetes_cluster.main: warning}
    files:
      main.tf: |
        provider "azurerm" {
          features {}
        }

        resource "azurerm_resource_group" "main" {
          name     = "rg-app"
          location = "westeurope"
        }

        resource "azurerm_log_analytics_workspace" "logs" {
          name                = "logs"
          location            = "westeurope"
          resource_group_name = azurerm_resource_group.main.name
        }
      cluster.tf: |
        resource "azurerm_kubernetes_cluster" "main" {
          name                = "main"
          location            = "westeurope"
          resource_group_name = azurerm_resource_group.main.name
          dns_prefix          = "main"

          default_node_pool {
            name       = "system"
            vm_size    = "Standard_D2s_v5"
            node_count = 1
          }

          node_provisioning_profile {
            mode = "Manual"
          }

          identity {
            type = "SystemAssigned"
          }

          oms_agent {
            log_analytics_workspace_id = azurerm_log_analytics_workspace.logs.id
          }
        }
  - name: solution-declared
    expect: clean
    files:
      main.tf: |
        provider "azurerm" {
          features {}
        }

        resource "azurerm_resource_group" "main" {
          name     = "rg-app"
          location = "westeurope"
        }

        resource "azurerm_log_analytics_workspace" "logs" {
          name                = "logs"
          location            = "westeurope"
          resource_group_name = azurerm_resource_group.main.name
        }

        resource "azurerm_log_analytics_solution" "insights" {
          solution_name         = "ContainerInsights"
          location              = "westeurope"
          resource_group_name   = azurerm_resource_group.main.name
          workspace_resource_id = azurerm_log_analytics_workspace.logs.id
          workspace_name        = azurerm_log_analytics_workspace.logs.name

          plan {
            publisher = "Microsoft"
            product   = "OMSGallery/ContainerInsights"
          }
        }
      cluster.tf: |
        resource "azurerm_kubernetes_cluster" "main" {
          name                = "main"
          location            = "westeurope"
          resource_group_name = azurerm_resource_group.main.name
          dns_prefix          = "main"

          default_node_pool {
            name       = "system"
            vm_size    = "Standard_D2s_v5"
            node_count = 1
          }

          node_provisioning_profile {
            mode = "Manual"
          }

          identity {
            type = "SystemAssigned"
          }

          oms_agent {
            log_analytics_workspace_id = azurerm_log_analytics_workspace.logs.id
          }
        }
