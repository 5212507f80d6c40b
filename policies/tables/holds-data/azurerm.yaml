# Left out, as replacing them is routine or the code restores them: virtual machines, node pools, blobs, and resource
# groups, whose contents count on their own.
rows:
  # Databases
  azurerm_app_configuration: {what: data store}
  azurerm_confidential_ledger: {what: ledger}
  azurerm_cosmosdb_account: {what: database account}
  azurerm_cosmosdb_cassandra_cluster: {what: database cluster}
  azurerm_cosmosdb_cassandra_keyspace: {what: database}
  azurerm_cosmosdb_cassandra_table: {what: table}
  azurerm_cosmosdb_gremlin_database: {what: database}
  azurerm_cosmosdb_gremlin_graph: {what: graph}
  azurerm_cosmosdb_mongo_collection: {what: collection}
  azurerm_cosmosdb_mongo_database: {what: database}
  azurerm_cosmosdb_postgresql_cluster: {what: database cluster}
  azurerm_cosmosdb_sql_container: {what: container}
  azurerm_cosmosdb_sql_database: {what: database}
  azurerm_cosmosdb_table: {what: table}
  azurerm_digital_twins_instance: {what: data store}
  azurerm_healthcare_dicom_service: {what: data store}
  azurerm_healthcare_fhir_service: {what: data store}
  azurerm_kusto_cluster: {what: database cluster}
  azurerm_kusto_database: {what: database}
  azurerm_managed_redis: {what: cache}
  azurerm_mongo_cluster: {what: database cluster}
  azurerm_mssql_database: {what: database}
  azurerm_mssql_managed_database: {what: database}
  azurerm_mssql_managed_instance: {what: database server}
  azurerm_mssql_server: {what: database server}
  azurerm_mysql_flexible_database: {what: database}
  azurerm_mysql_flexible_server: {what: database server}
  azurerm_oracle_autonomous_database: {what: database}
  azurerm_oracle_cloud_vm_cluster: {what: database cluster}
  azurerm_postgresql_database: {what: database}
  azurerm_postgresql_flexible_server: {what: database server}
  azurerm_postgresql_flexible_server_database: {what: database}
  azurerm_postgresql_server: {what: database server}
  azurerm_redis_cache: {what: cache}
  azurerm_redis_enterprise_cluster: {what: cache}
  azurerm_redis_enterprise_database: {what: cache}
  azurerm_search_service: {what: search service}
  azurerm_storage_table: {what: table}
  azurerm_synapse_sql_pool: {what: database}
  # Databases before 4.0
  azurerm_mariadb_database: {what: database}
  azurerm_mariadb_server: {what: database server}
  azurerm_mysql_database: {what: database}
  azurerm_mysql_server: {what: database server}
  azurerm_sql_database: {what: database}
  azurerm_sql_managed_instance: {what: database server}
  azurerm_sql_server: {what: database server}
  # Storage, disks and backups
  azurerm_data_protection_backup_vault: {what: backup vault}
  azurerm_elastic_san_volume: {what: volume}
  azurerm_managed_disk: {what: disk}
  azurerm_managed_lustre_file_system: {what: file system}
  azurerm_netapp_backup_vault: {what: backup vault}
  azurerm_netapp_snapshot: {what: snapshot}
  azurerm_netapp_volume: {what: volume}
  azurerm_oracle_autonomous_database_backup: {what: backup}
  azurerm_postgresql_flexible_server_backup: {what: backup}
  azurerm_qumulo_file_system: {what: file system}
  azurerm_recovery_services_vault: {what: backup vault}
  azurerm_snapshot: {what: snapshot}
  azurerm_storage_account: {what: storage account}
  azurerm_storage_container: {what: container}
  azurerm_storage_data_lake_gen2_filesystem: {what: file system}
  azurerm_storage_share: {what: file share}
  # Registries
  azurerm_container_registry: {what: registry}
  # Keys and secrets
  azurerm_key_vault: {what: key vault}
  azurerm_key_vault_key: {what: key}
  azurerm_key_vault_managed_hardware_security_module: {what: HSM}
  azurerm_key_vault_managed_hardware_security_module_key: {what: key}
  azurerm_key_vault_secret: {what: secret}
  # Queues
  azurerm_eventhub: {what: event hub}
  azurerm_eventhub_namespace: {what: namespace}
  azurerm_servicebus_namespace: {what: namespace}
  azurerm_servicebus_queue: {what: queue}
  azurerm_servicebus_subscription: {what: subscription}
  azurerm_servicebus_topic: {what: topic}
  azurerm_storage_queue: {what: queue}
  # What cannot be had back the same
  azurerm_aadb2c_directory: {what: directory}
  azurerm_active_directory_domain_service: {what: directory}
  azurerm_databricks_workspace: {what: workspace}
  azurerm_dns_zone: {what: DNS zone}
  azurerm_iothub: {what: IoT hub}
  azurerm_kubernetes_cluster: {what: cluster}
  azurerm_log_analytics_workspace: {what: workspace}
  azurerm_machine_learning_workspace: {what: workspace}
  azurerm_monitor_workspace: {what: workspace}
  azurerm_public_ip: {what: static address}
  azurerm_public_ip_prefix: {what: address range}
  azurerm_purview_account: {what: catalog}
  azurerm_redhat_openshift_cluster: {what: cluster}
  azurerm_service_fabric_cluster: {what: cluster}
  azurerm_service_fabric_managed_cluster: {what: cluster}
  azurerm_subscription: {what: subscription}
  azurerm_synapse_workspace: {what: workspace}
  azurerm_vmware_private_cloud: {what: private cloud}
