rows:
  databricks_catalog: {argument: connection_name, type: databricks_connection}
  databricks_external_location: {argument: credential_name, type: databricks_storage_credential}
  databricks_schema: {argument: catalog_name, type: databricks_catalog}
  databricks_sql_table: &schema {argument: schema_name, type: databricks_schema}
  databricks_volume: *schema
