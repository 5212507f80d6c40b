rows:
  databricks_external_location: {unless: force_destroy}
  databricks_storage_credential: {unless: force_destroy}
