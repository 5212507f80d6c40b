rows:
  azapi_resource: [{container: azapi_resource, by: parent_id}, {container: azurerm_resource_group, by: parent_id}]
