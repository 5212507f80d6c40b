azurerm_container_registry: {sku: [Premium, Standard, Basic]}
azurerm_cosmosdb_account:
azurerm_cosmosdb_mongo_database:
azurerm_cosmosdb_sql_container: {partition_key_paths: [/alpha, /bravo]}
azurerm_cosmosdb_sql_database:
azurerm_dns_zone:
azurerm_eventhub: {namespace_id: null, message_retention: [1, 2]}
azurerm_eventhub_namespace: {name: [alpha-space, bravo-space]}
azurerm_key_vault:
azurerm_key_vault_key: {key_type: [RSA, EC]}
azurerm_key_vault_secret: {value: null}
azurerm_kubernetes_cluster:
  dns_prefix: null
  identity.type: [SystemAssigned, UserAssigned]
  default_node_pool.vm_size: [Standard_D2s_v5, Standard_D4s_v5]
azurerm_linux_function_app: {storage_account_name: null}
azurerm_linux_virtual_machine: {admin_username: null, source_image_reference: null, os_disk.storage_account_type: null}
azurerm_log_analytics_workspace:
azurerm_managed_disk: {create_option: [Empty, Copy], disk_size_gb: [32, 64]}
azurerm_mssql_database:
  server_id:
    - /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/lab/providers/Microsoft.Sql/servers/alpha
    - /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/lab/providers/Microsoft.Sql/servers/bravo
  sku_name?: [S0, GP_Gen5_2, HS_Gen5_2]
azurerm_mssql_elasticpool: {sku.name: [BasicPool], sku.tier: [Basic], sku.capacity: [50, 100], max_size_gb: [4.8828125]}
azurerm_mssql_server: {administrator_login: null, administrator_login_password: null}
azurerm_mysql_flexible_database:
azurerm_mysql_flexible_server: {sku_name: [B_Standard_B1ms, GP_Standard_D2ds_v4], administrator_login: null}
azurerm_postgresql_flexible_server:
  version: ["15", "16", "14"]
  sku_name: [B_Standard_B1ms, GP_Standard_D2s_v3]
  storage_mb: [32768, 65536, 131072]
  administrator_login: null
azurerm_postgresql_flexible_server_database: {"charset?": [UTF8, LATIN1], "collation?": [en_US.utf8, de_DE.utf8]}
azurerm_public_ip: {allocation_method: [Static, Dynamic]}
azurerm_recovery_services_vault:
azurerm_redis_cache: {sku_name: [Standard, Basic, Premium], capacity: [1, 2]}
azurerm_resource_group:
azurerm_role_assignment: {role_definition_name: null}
azurerm_servicebus_namespace: {name: [alpha-space, bravo-space]}
azurerm_servicebus_queue:
azurerm_storage_account:
  account_tier: [Standard, Premium]
  account_replication_type: [LRS, ZRS, GRS, RAGRS, GZRS, RAGZRS]
azurerm_storage_container: {storage_account_id: null}
azurerm_storage_share: {storage_account_id: null}
azurerm_subnet: {address_prefixes: null}
azurerm_virtual_network: {address_space: null}
azurerm_windows_web_app:
