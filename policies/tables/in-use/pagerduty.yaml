rows:
  pagerduty_escalation_policy: {arguments: [rule]}
  pagerduty_service: {arguments: [escalation_policy]}
