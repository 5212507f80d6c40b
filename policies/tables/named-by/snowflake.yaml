rows:
  snowflake_network_policy:
    - {argument: allowed_network_rule_list, type: snowflake_network_rule, pattern: &last '([^."]+)"?$'}
    - {argument: blocked_network_rule_list, type: snowflake_network_rule, pattern: *last}
  snowflake_network_policy_attachment: {argument: network_policy_name, type: snowflake_network_policy}
  "snowflake_*user": {argument: network_policy, type: snowflake_network_policy}
  snowflake_secondary_connection: {argument: as_replica_of, type: snowflake_primary_connection, pattern: *last}
  snowflake_table_column_masking_policy_application: {argument: masking_policy, type: snowflake_masking_policy, pattern: *last}
  "snowflake_*_authentication_policy_attachment": {argument: authentication_policy, type: snowflake_authentication_policy, pattern: *last}
