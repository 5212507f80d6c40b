rows:
  datadog_dashboard: {arguments: [widget]}
  datadog_dashboard_json: {arguments: [dashboard]}
  datadog_monitor: {arguments: [query]}
  datadog_service_level_objective: {arguments: [monitor_ids]}
