azurerm_mssql_database:
  auto_pause_delay_in_minutes: [[60, 120, {sku_name: GP_S_Gen5_2}]]
  collation: [[null, SQL_Latin1_General_CP1_CI_AS], [null, Latin1_General_100_CI_AS_SC_UTF8]]
  sku_name: [[GP_Gen5_2, HS_Gen5_2], [HS_Gen5_2, GP_Gen5_2], [HS_Gen5_2, HS_Gen5_4]]
  transparent_data_encryption_enabled: [[true, false, {sku_name: DW100c}]]
azurerm_postgresql_flexible_server:
  cluster: [[[{size: 2}], [{size: 3}], &elastic {version: "17"}], [[{size: 3}], [{size: 2}], *elastic], [0, [{size: 2}], *elastic], [[{size: 2}], 0, *elastic]]
  version: [["13", "16"], ["16", "13"]]
azurerm_redis_cache:
  family: [[C, P, {sku_name: Standard}, {sku_name: Premium}]]
  sku_name: [[Basic, Standard], [Standard, Basic], [Premium, Standard, {family: P}, {family: C}]]
azurerm_cosmosdb_account:
  capabilities: [[0, [{name: EnableServerless}]], [0, [{name: DeleteAllItemsByPartitionKey}]]]
azurerm_cosmosdb_sql_container:
  partition_key_version: [[null, 1], [null, 2], [1, 2]]
azurerm_storage_container: &account
  storage_account_id:
    - - &id /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/a/providers/Microsoft.Storage/storageAccounts/alpha
      - /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/a/providers/Microsoft.Storage/storageAccounts/bravo
      - {id: *id}
    - [null, *id, {storage_account_name: alpha}, {storage_account_name: null}]
azurerm_storage_share: *account
azurerm_public_ip:
  sku: [[Standard, StandardV2]]
azurerm_kubernetes_cluster:
  default_node_pool.name: [[alpha, bravo]]
