rows:
  snowflake_table_column_masking_policy_application: {whole: snowflake_table, by: table}
  snowflake_table_constraint: {whole: snowflake_table, by: table_id}
