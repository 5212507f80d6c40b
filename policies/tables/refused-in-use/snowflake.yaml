rows:
  snowflake_network_policy: {}
  snowflake_network_rule: {}
