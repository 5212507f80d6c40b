rows:
  # The provider gives a group some minutes to empty, so this race is often survived.
  "azurerm_*": {argument: resource_group_name, type: azurerm_resource_group, severity: note}
  "azurerm_api_management_*policy":
    - {argument: xml_content, type: azurerm_api_management_named_value, pattern: &braces '\{\{([^{}]+)\}\}', errors: &value deleting Named Value.*ValidationError}
    - {argument: xml_content, type: azurerm_api_management_backend, pattern: &backend 'backend-id="([^"]+)"'}
    - {argument: xml_content, type: azurerm_api_management_policy_fragment, pattern: 'fragment-id="([^"]+)"'}
    - {argument: xml_content, type: azurerm_api_management_logger, pattern: 'logger-id="([^"]+)"'}
    - {argument: xml_content, type: azurerm_api_management_certificate, pattern: 'certificate-id="([^"]+)"'}
  azurerm_api_management_api:
    - {argument: oauth2_authorization.authorization_server_name, type: azurerm_api_management_authorization_server}
    - {argument: openid_authentication.openid_provider_name, type: azurerm_api_management_openid_connect_provider}
  azurerm_api_management_backend: {argument: credentials, type: azurerm_api_management_named_value, pattern: *braces, errors: *value}
  azurerm_api_management_logger:
    - {argument: application_insights, type: azurerm_api_management_named_value, pattern: *braces, errors: *value}
    - {argument: eventhub, type: azurerm_api_management_named_value, pattern: *braces, errors: *value}
  azurerm_api_management_policy_fragment:
    - {argument: value, type: azurerm_api_management_named_value, pattern: *braces, errors: *value}
    - {argument: value, type: azurerm_api_management_backend, pattern: *backend}
  azurerm_container_app: {argument: template.volume.storage_name, type: azurerm_container_app_environment_storage}
  "azurerm_data_factory_dataset_*": {argument: linked_service_name, type: "azurerm_data_factory_linked_*"}
  azurerm_data_factory_custom_dataset: {argument: linked_service.name, type: "azurerm_data_factory_linked_*"}
  azurerm_data_factory_data_flow:
    - {argument: source.dataset.name, type: "azurerm_data_factory_dataset_*"}
    - {argument: sink.dataset.name, type: "azurerm_data_factory_dataset_*"}
  "azurerm_data_factory_linked_service_*": {argument: integration_runtime_name, type: "azurerm_data_factory_integration_runtime_*"}
  azurerm_data_factory_pipeline:
    - {argument: activities_json, type: "azurerm_data_factory_dataset_*", pattern: &reference '"referenceName"\s*:\s*"([^"]+)"'}
    - {argument: activities_json, type: "azurerm_data_factory_linked_*", pattern: *reference}
    - {argument: activities_json, type: azurerm_data_factory_data_flow, pattern: *reference}
    - {argument: activities_json, type: azurerm_data_factory_pipeline, pattern: *reference}
  "azurerm_data_factory_trigger_*": {argument: pipeline.name, type: azurerm_data_factory_pipeline}
  azurerm_data_factory_trigger_schedule: {argument: pipeline_name, type: azurerm_data_factory_pipeline}
  azurerm_iothub_route: {argument: endpoint_names, type: "azurerm_iothub_endpoint_*"}
  azurerm_kubernetes_cluster: {argument: default_node_pool.vnet_subnet_id, type: azurerm_subnet, pattern: &subnet '/subnets/([^/]+)$'}
  azurerm_management_group: {argument: parent_management_group_id, type: azurerm_management_group, pattern: &last '[^/]+$'}
  "azurerm_*_policy_assignment":
    - {argument: policy_definition_id, type: azurerm_policy_definition, pattern: &definition '/policyDefinitions/([^/]+)$'}
    - {argument: policy_definition_id, type: azurerm_policy_set_definition, pattern: '/policySetDefinitions/([^/]+)$'}
  azurerm_network_interface:
    - {argument: ip_configuration.subnet_id, type: azurerm_subnet, pattern: *subnet, errors: InUseSubnetCannotBeDeleted}
    - {argument: ip_configuration.public_ip_address_id, type: azurerm_public_ip, pattern: *last}
  azurerm_policy_set_definition:
    {argument: policy_definition_reference.policy_definition_id, type: azurerm_policy_definition, pattern: *definition}
  azurerm_private_endpoint: {argument: subnet_id, type: azurerm_subnet, pattern: *subnet}
  azurerm_role_assignment: {argument: role_definition_name, type: azurerm_role_definition}
  azurerm_storage_blob:
    - {argument: storage_container_name, type: azurerm_storage_container}
    - {argument: storage_account_name, type: azurerm_storage_account}
  azurerm_synapse_linked_service: {argument: integration_runtime.name, type: "azurerm_synapse_integration_runtime_*"}
  azurerm_virtual_machine:
    - {argument: storage_os_disk.vhd_uri, type: azurerm_storage_container, pattern: &container '//[^/]+/([^/]+)/', errors: &lease LeaseIdMissing}
    - {argument: storage_data_disk.vhd_uri, type: azurerm_storage_container, pattern: *container, errors: *lease}
    - {argument: storage_os_disk.vhd_uri, type: azurerm_storage_account, pattern: '//([^./]+)\.blob\.'}
