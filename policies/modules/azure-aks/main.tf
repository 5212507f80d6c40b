# No output waits for the extra node pools or the role assignments.

variable "resource_group_name" {}
variable "location" {}
variable "prefix" { default = "" }
variable "cluster_name" { default = null }
variable "node_resource_group" { default = null }
variable "private_cluster_enabled" { default = false }
variable "private_dns_zone_id" { default = null }
variable "disk_encryption_set_id" { default = null }
variable "vnet_subnet" { default = null }
variable "pod_subnet" { default = null }
variable "network_plugin" { default = "kubenet" }
variable "node_pools" { default = {} }
variable "log_analytics_workspace_enabled" { default = true }
variable "log_analytics_workspace" { default = null }
variable "log_analytics_solution" { default = null }
variable "cluster_log_analytics_workspace_name" { default = null }
variable "log_analytics_workspace_resource_group_name" { default = null }
variable "attached_acr_id_map" { default = {} }
variable "network_contributor_role_assigned_subnet_ids" { default = {} }
variable "oms_agent_enabled" { default = true }
variable "create_monitor_data_collection_rule" { default = true }
variable "tags" { default = {} }

locals {
  name            = coalesce(var.cluster_name, trim("${var.prefix}-aks", "-"))
  makes_workspace = var.log_analytics_workspace_enabled && var.log_analytics_workspace == null
  workspace       = local.makes_workspace ? azurerm_log_analytics_workspace.main[0] : var.log_analytics_workspace
  collects        = local.makes_workspace && var.oms_agent_enabled && var.create_monitor_data_collection_rule
}

resource "azurerm_log_analytics_workspace" "main" {
  count = local.makes_workspace ? 1 : 0

  resource_group_name = coalesce(var.log_analytics_workspace_resource_group_name, var.resource_group_name)
  location            = var.location
  name                = coalesce(var.cluster_log_analytics_workspace_name, trim("${var.prefix}-workspace", "-"))
  tags                = var.tags
}

resource "azurerm_log_analytics_solution" "main" {
  count = var.log_analytics_workspace_enabled && var.log_analytics_solution == null ? 1 : 0

  solution_name         = "ContainerInsights"
  workspace_resource_id = local.workspace.id
  workspace_name        = local.workspace.name
}

# The cluster and the pools ignore a new name themselves. These two replace them instead.
resource "null_resource" "kubernetes_cluster_name_keeper" {
  triggers = { name = local.name }
}

resource "null_resource" "pool_name_keeper" {
  for_each = var.node_pools

  triggers = { pool_name = each.value.name }
}

resource "azurerm_kubernetes_cluster" "main" {
  resource_group_name     = var.resource_group_name
  location                = var.location
  name                    = local.name
  dns_prefix              = var.prefix
  node_resource_group     = var.node_resource_group
  private_cluster_enabled = var.private_cluster_enabled
  private_dns_zone_id     = var.private_dns_zone_id
  disk_encryption_set_id  = var.disk_encryption_set_id
  tags                    = var.tags
  depends_on              = [null_resource.pool_name_keeper]

  default_node_pool {
    vnet_subnet_id = try(var.vnet_subnet.id, null)
    pod_subnet_id  = try(var.pod_subnet.id, null)
  }

  network_profile {
    network_plugin = var.network_plugin
  }

  dynamic "oms_agent" {
    for_each = var.log_analytics_workspace_enabled && var.oms_agent_enabled ? [local.workspace] : []
    content {
      log_analytics_workspace_id = oms_agent.value.id
    }
  }

  lifecycle {
    ignore_changes       = [name]
    replace_triggered_by = [null_resource.kubernetes_cluster_name_keeper.id]
  }
}

resource "azurerm_kubernetes_cluster_node_pool" "node_pool_create_before_destroy" {
  for_each = { for key, pool in var.node_pools : key => pool if try(pool.create_before_destroy, true) != false }

  name                        = "${each.value.name}${substr(uuid(), 0, 4)}"
  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
  vnet_subnet_id              = try(each.value.vnet_subnet.id, null)
  pod_subnet_id               = try(each.value.pod_subnet.id, null)
  vm_size                     = try(each.value.vm_size, null)
  temporary_name_for_rotation = try(each.value.temporary_name_for_rotation, null)
  os_type                     = try(each.value.os_type, "Linux")
  os_sku                      = try(each.value.os_sku, null)
  priority                    = try(each.value.priority, "Regular")
  eviction_policy             = try(each.value.eviction_policy, null)
  spot_max_price              = try(each.value.spot_max_price, null)
  zones                       = try(each.value.zones, null)
  max_pods                    = try(each.value.max_pods, null)
  os_disk_size_gb             = try(each.value.os_disk_size_gb, null)
  os_disk_type                = try(each.value.os_disk_type, "Managed")

  lifecycle {
    create_before_destroy = true
    ignore_changes        = [name]
    replace_triggered_by  = [null_resource.pool_name_keeper[each.key]]
  }
}

resource "azurerm_kubernetes_cluster_node_pool" "node_pool_create_after_destroy" {
  for_each = { for key, pool in var.node_pools : key => pool if try(pool.create_before_destroy, true) == false }

  name                        = each.value.name
  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
  vnet_subnet_id              = try(each.value.vnet_subnet.id, null)
  pod_subnet_id               = try(each.value.pod_subnet.id, null)
  vm_size                     = try(each.value.vm_size, null)
  temporary_name_for_rotation = try(each.value.temporary_name_for_rotation, null)
  os_type                     = try(each.value.os_type, "Linux")
  os_sku                      = try(each.value.os_sku, null)
  priority                    = try(each.value.priority, "Regular")
  eviction_policy             = try(each.value.eviction_policy, null)
  spot_max_price              = try(each.value.spot_max_price, null)
  zones                       = try(each.value.zones, null)
  max_pods                    = try(each.value.max_pods, null)
  os_disk_size_gb             = try(each.value.os_disk_size_gb, null)
  os_disk_type                = try(each.value.os_disk_type, "Managed")
}

resource "azurerm_monitor_data_collection_rule" "dcr" {
  count = local.collects ? 1 : 0

  resource_group_name = var.resource_group_name
  location            = local.workspace.location
  name                = "MSCI-${local.workspace.location}-${azurerm_kubernetes_cluster.main.name}"
}

resource "azurerm_monitor_data_collection_rule_association" "dcra" {
  count = local.collects ? 1 : 0

  target_resource_id      = azurerm_kubernetes_cluster.main.id
  data_collection_rule_id = azurerm_monitor_data_collection_rule.dcr[0].id
}

resource "azurerm_role_assignment" "acr" {
  for_each = var.attached_acr_id_map

  scope                = each.value
  role_definition_name = "AcrPull"
  principal_id         = azurerm_kubernetes_cluster.main.kubelet_identity[0].object_id
}

resource "azurerm_role_assignment" "network_contributor_on_subnet" {
  for_each = var.network_contributor_role_assigned_subnet_ids

  scope                = each.value
  role_definition_name = "Network Contributor"
  principal_id         = azurerm_kubernetes_cluster.main.identity[0].principal_id
}

output "aks_id" { value = azurerm_kubernetes_cluster.main.id }
output "aks_name" { value = azurerm_kubernetes_cluster.main.name }
output "node_resource_group" { value = azurerm_kubernetes_cluster.main.node_resource_group }
output "oidc_issuer_url" { value = azurerm_kubernetes_cluster.main.oidc_issuer_url }
output "kubelet_identity" { value = azurerm_kubernetes_cluster.main.kubelet_identity }
output "host" { value = azurerm_kubernetes_cluster.main.kube_config[0].host }
output "client_certificate" { value = azurerm_kubernetes_cluster.main.kube_config[0].client_certificate }
output "client_key" { value = azurerm_kubernetes_cluster.main.kube_config[0].client_key }
output "cluster_ca_certificate" { value = azurerm_kubernetes_cluster.main.kube_config[0].cluster_ca_certificate }
output "admin_host" { value = azurerm_kubernetes_cluster.main.kube_admin_config[0].host }
output "admin_client_certificate" { value = azurerm_kubernetes_cluster.main.kube_admin_config[0].client_certificate }
output "admin_client_key" { value = azurerm_kubernetes_cluster.main.kube_admin_config[0].client_key }
output "admin_cluster_ca_certificate" { value = azurerm_kubernetes_cluster.main.kube_admin_config[0].cluster_ca_certificate }
