rows:
  databricks_external_location: {unless: force_destroy, replaced_by: a new name}
  databricks_storage_credential: {unless: force_destroy}
