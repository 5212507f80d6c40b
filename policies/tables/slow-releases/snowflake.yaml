rows:
  snowflake_secondary_connection: {holds: snowflake_primary_connection, by: as_replica_of, wait: 60s}
