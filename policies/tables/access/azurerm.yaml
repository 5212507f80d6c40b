rows:
  azurerm_role_assignment:
    - {gives: role, by: principal_id, which: role_definition_name}
    - {gives: own-role, by: scope, which: role_definition_name, caller: principal_id}
  azurerm_key_vault_access_policy:
    - {gives: own-vault-policy, by: key_vault_id, caller: object_id}
    - {gives: secret-policy, by: key_vault_id, which: secret_permissions}
    - {gives: key-policy, by: key_vault_id, which: key_permissions}
    - {gives: certificate-policy, by: key_vault_id, which: certificate_permissions}
  azurerm_key_vault_managed_hardware_security_module_role_assignment: {gives: own-role, by: managed_hsm_id, which: role_definition_id, caller: principal_id}
  azurerm_private_endpoint: {gives: private-endpoint, by: private_service_connection.private_connection_resource_id}
  azurerm_synapse_firewall_rule: {gives: firewall, by: synapse_workspace_id}
  azurerm_mssql_firewall_rule: {gives: firewall, by: server_id}
  azurerm_postgresql_firewall_rule: &server {gives: firewall, by: server_name}
  azurerm_mysql_firewall_rule: *server
  azurerm_cosmosdb_postgresql_firewall_rule: {gives: firewall, by: cluster_id}
  azurerm_postgresql_flexible_server_active_directory_administrator: &administrator {gives: administrator, by: server_name}
  azurerm_postgresql_active_directory_administrator: *administrator
  azurerm_mysql_flexible_server_active_directory_administrator: {gives: administrator, by: server_id}
