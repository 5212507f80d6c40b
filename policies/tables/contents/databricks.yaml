rows:
  databricks_schema: {container: databricks_catalog, by: catalog_name}
  databricks_secret: {container: databricks_secret_scope, by: scope}
  databricks_sql_table: &in-schema [{container: databricks_catalog, by: catalog_name}, {container: databricks_schema, by: schema_name}]
  databricks_volume: *in-schema
