rows:
  snowflake_account: [{argument: edition, ignores: case}, {argument: region}, {argument: region_group}, {argument: comment, maybe: any}]
  snowflake_database: {argument: is_transient}
  # An experiment of the provider moves them in place.
  snowflake_schema: [{argument: database}, {argument: is_transient, maybe: [set, unset]}]
  snowflake_stage: [{argument: database}, {argument: schema}, {argument: name}, {argument: directory}]
  snowflake_table: [{argument: database}, {argument: schema}]
