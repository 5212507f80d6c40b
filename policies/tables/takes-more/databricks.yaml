rows:
  databricks_grants:
    target: [catalog, credential, external_location, foreign_connection, function, metastore, model, schema, share, storage_credential, table, volume]
    takes: revokes every grant on the object, also those of others
    remedy: Use databricks_grant, which manages one principal.
