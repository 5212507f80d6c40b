rows:
  snowflake_account: {what: account}
  snowflake_database: {what: database}
  snowflake_schema: {what: schema}
  snowflake_stage: {what: stage, unless: url}
  snowflake_table: {what: table}
