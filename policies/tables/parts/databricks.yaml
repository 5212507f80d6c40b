rows:
  databricks_grants: [{whole: databricks_catalog, by: catalog}, {whole: databricks_schema, by: schema}, {whole: databricks_volume, by: volume}]
  databricks_metastore_data_access: {whole: databricks_metastore, by: metastore_id}
  databricks_secret_acl: {whole: databricks_secret_scope, by: scope}
