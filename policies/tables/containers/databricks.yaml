rows:
  databricks_catalog: {holds: schemas and tables, argument: force_destroy, filled: by-use, errors: 'cannot delete catalog: .*is not empty'}
  databricks_credential: {holds: dependents, argument: force_destroy, filled: by-hand}
  databricks_directory: {holds: notebooks and files, argument: delete_recursive, filled: by-hand}
  databricks_external_location:
    {holds: dependent tables, argument: force_destroy, filled: by-use, errors: 'cannot delete external location: .*dependent'}
  databricks_metastore: {holds: catalogs, argument: force_destroy, filled: by-use}
  databricks_schema: {holds: tables, argument: force_destroy, filled: by-use, errors: 'cannot delete schema: .*is not empty'}
  databricks_storage_credential: {holds: dependent locations and tables, argument: force_destroy, filled: by-hand}
