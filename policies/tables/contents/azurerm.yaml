rows:
  "azurerm_*": {container: azurerm_resource_group, by: resource_group_name}
