rows:
  azapi_update_resource: {whole: azapi_resource, by: resource_id}
