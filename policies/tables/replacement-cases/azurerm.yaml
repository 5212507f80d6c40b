# Each row has its edits in tests/lab/replacement_cases/. A `default` is what the service's documentation gives.
rows:
  # Databases
  azurerm_mssql_database:
    - {argument: auto_pause_delay_in_minutes, in_place: any}
    - {argument: collation, default: SQL_Latin1_General_CP1_CI_AS}
    - {argument: ledger_enabled, default: false}
    - {argument: sku_name, when: "starts_with(old, 'HS') && !starts_with(new, 'HS')"}
    - {argument: transparent_data_encryption_enabled, in_place: any}
  azurerm_postgresql_flexible_server:
    - {argument: cluster, when: "!old || !new || new.size < old.size"}
    - {argument: version, when: new < old}
  azurerm_redis_cache:
    - {argument: family, in_place: any}
    - {argument: sku_name, when: "old == 'Premium' || new == 'Basic'"}
  azurerm_cosmosdb_account:
    - argument: capabilities
      when: new && contains(old[*].name, 'EnableServerless') != contains(new[*].name, 'EnableServerless')
  azurerm_cosmosdb_sql_container:
    - {argument: partition_key_version, when: "old || new != `1`"}

  # Storage. Going from the account's name to its id changes nothing.
  azurerm_storage_container:
    - &other_account {argument: storage_account_id, when: is_set(old) && is_set(new)}
  azurerm_storage_share: *other_account

  # What cannot be had back the same
  azurerm_public_ip: {argument: sku, in_place: []}
  azurerm_kubernetes_cluster:
    - {argument: default_node_pool.name, in_place: []}
    - {argument: network_profile.dns_service_ip, default: 10.0.0.10}
    - {argument: network_profile.service_cidr, default: 10.0.0.0/16}
