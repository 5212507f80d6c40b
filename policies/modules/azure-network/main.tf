variable "resource_group_name" {}
variable "resource_group_location" { default = null }
variable "vnet_name" { default = "acctvnet" }
variable "address_space" { default = "10.0.0.0/16" }
variable "address_spaces" { default = [] }
variable "use_for_each" {}
variable "subnet_names" { default = ["subnet1"] }
variable "subnet_prefixes" { default = ["10.0.1.0/24"] }
variable "subnet_delegation" { default = {} }

data "azurerm_resource_group" "network" {
  count = var.resource_group_location == null ? 1 : 0

  name = var.resource_group_name
}

resource "azurerm_virtual_network" "vnet" {
  resource_group_name = var.resource_group_name
  name                = var.vnet_name
  location            = var.resource_group_location != null ? var.resource_group_location : data.azurerm_resource_group.network[0].location
  address_space       = coalescelist(var.address_spaces, [var.address_space])
}

resource "azurerm_subnet" "subnet_count" {
  count = var.use_for_each ? 0 : length(var.subnet_names)

  resource_group_name  = var.resource_group_name
  virtual_network_name = azurerm_virtual_network.vnet.name
  name                 = var.subnet_names[count.index]
  address_prefixes     = [var.subnet_prefixes[count.index]]

  dynamic "delegation" {
    for_each = try(var.subnet_delegation[var.subnet_names[count.index]], [])
    content {
      service_delegation {
        name = delegation.value.service_delegation.name
      }
    }
  }
}

resource "azurerm_subnet" "subnet_for_each" {
  for_each = { for index, name in var.subnet_names : name => index if var.use_for_each }

  resource_group_name  = var.resource_group_name
  virtual_network_name = azurerm_virtual_network.vnet.name
  name                 = each.key
  address_prefixes     = [var.subnet_prefixes[each.value]]

  dynamic "delegation" {
    for_each = try(var.subnet_delegation[each.key], [])
    content {
      service_delegation {
        name = delegation.value.service_delegation.name
      }
    }
  }
}

output "vnet_id" { value = azurerm_virtual_network.vnet.id }
output "vnet_name" { value = azurerm_virtual_network.vnet.name }
output "vnet_subnets" { value = concat(azurerm_subnet.subnet_count[*].id, values(azurerm_subnet.subnet_for_each)[*].id) }
