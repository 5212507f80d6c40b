rows:
  databricks_catalog:
    [{argument: connection_name}, {argument: provider_name}, {argument: share_name}, {argument: storage_root, maybe: any}]
  databricks_metastore: {argument: storage_root, maybe: any}
  databricks_mws_workspaces: {argument: compute_mode}
  databricks_schema: [{argument: catalog_name}, {argument: name}, {argument: storage_root, maybe: any}]
  databricks_sql_table:
    - {argument: catalog_name}
    - {argument: schema_name}
    - {argument: name}
    - {argument: table_type}
    - {argument: data_source_format, maybe: any}
    - {argument: partitions, computed: true}
    - {argument: storage_credential_name}
    - {argument: options}
  databricks_volume:
    [{argument: catalog_name}, {argument: schema_name}, {argument: volume_type}, {argument: storage_location, maybe: any}]
