rows:
  databricks_catalog: &metastore {needs: metastore, outcome: "The workspace then has no metastore, and the delete is refused."}
  databricks_connection: *metastore
  databricks_external_location: *metastore
  databricks_grant: *metastore
  databricks_grants: *metastore
  databricks_schema: *metastore
  databricks_storage_credential: *metastore
  databricks_volume: *metastore
