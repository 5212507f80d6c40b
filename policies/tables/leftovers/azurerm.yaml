rows:
  azurerm_data_factory_customer_managed_key: {leaves: &key the key in use, within: data_factory_id}
  azurerm_data_protection_backup_vault_customer_managed_key: {leaves: *key, within: data_protection_backup_vault_id}
  azurerm_eventhub_namespace_customer_managed_key: {leaves: *key, within: eventhub_namespace_id}
  azurerm_servicebus_namespace_customer_managed_key: {leaves: *key, within: namespace_id}
  azurerm_function_app_active_slot: {leaves: the slots swapped, within: slot_id}
  azurerm_web_app_active_slot: {leaves: the slots swapped, within: slot_id}
  azurerm_management_group_template_deployment: &deployed
    {leaves: all that its template made, remedy: "Declare those resources in Terraform, or delete them in a destroy hook.", billed: true}
  azurerm_subscription_template_deployment: *deployed
  azurerm_tenant_template_deployment: *deployed
  azurerm_template_deployment: {leaves: all that its template made, within: resource_group_name, remedy: Use azurerm_resource_group_template_deployment., billed: true}
  azurerm_role_management_policy: {within: scope}
