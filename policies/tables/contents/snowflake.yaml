rows:
  snowflake_schema: {container: snowflake_database, by: database}
  snowflake_stage: &in-schema [{container: snowflake_database, by: database}, {container: snowflake_schema, by: schema}]
  snowflake_table: *in-schema
  snowflake_view: *in-schema
