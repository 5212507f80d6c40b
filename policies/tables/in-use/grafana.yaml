rows:
  grafana_notification_policy: {arguments: [contact_point, policy]}
  grafana_rule_group: {arguments: [rule.notification_settings]}
