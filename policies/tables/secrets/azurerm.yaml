rows:
  "azurerm_*_extension": {arguments: protected_settings}
  "azurerm_*virtual_machine*": {arguments: [custom_data, extension.protected_settings]}
  azurerm_api_management_certificate: {arguments: data}
  azurerm_api_management_named_value: {arguments: value}
  azurerm_app_service_certificate: {arguments: pfx_blob}
  azurerm_application_gateway: {arguments: ssl_certificate.data}
  azurerm_automation_variable_string: {arguments: value, when: encrypted}
  azurerm_automation_webhook: {arguments: uri}
  azurerm_container_group: {arguments: [container.secure_environment_variables, init_container.secure_environment_variables]}
  azurerm_key_vault_certificate: {arguments: certificate.contents}
  azurerm_key_vault_secret: {arguments: [value, value_wo]}
  "azurerm_resource_deployment_script_*": {arguments: [environment_variable.secure_value, storage_account.key]}
