rows:
  databricks_catalog: {arguments: [storage_root]}
  databricks_external_location: {arguments: [credential_name]}
  databricks_schema: {arguments: [storage_root]}
  databricks_volume: {arguments: [storage_location]}
