rows:
  azurerm_api_management: {holds: azurerm_subnet, by: virtual_network_configuration, wait: 60m, errors: InUseSubnetCannotBeDeleted.*Microsoft.ApiManagement}
  azurerm_container_app_environment: {holds: azurerm_subnet, by: infrastructure_subnet_id, wait: 10m}
  azurerm_container_group:
    - {holds: azurerm_subnet, by: subnet_ids, wait: 5m, errors: serviceAssociationLinks/acisal}
    - {holds: azurerm_network_profile, by: network_profile_id, wait: 5m, errors: NetworkProfileAlreadyInUseWithContainerNics}
  azurerm_postgresql_flexible_server: {holds: azurerm_subnet, by: delegated_subnet_id, wait: 5m, versions: < 3.0.0}
