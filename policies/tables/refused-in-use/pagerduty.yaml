rows:
  pagerduty_escalation_policy: {}
  pagerduty_schedule: {errors: [being used by escalation policies]}
