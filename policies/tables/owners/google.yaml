rows:
  google_alloydb_user: {server: cluster, argument: deletion_policy, allows: ABANDON}
  google_sql_user: {server: instance, engine: database_version, argument: deletion_policy, allows: ABANDON}
