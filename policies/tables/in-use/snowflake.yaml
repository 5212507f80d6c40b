rows:
  snowflake_network_policy: {arguments: [allowed_network_rule_list, blocked_network_rule_list]}
  snowflake_service_user: {arguments: [network_policy]}
  snowflake_user: {arguments: [network_policy]}
