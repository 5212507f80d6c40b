rows:
  datadog_monitor: {holds: references from SLOs and composite monitors, argument: force_delete, filled: by-hand, declared: datadog_service_level_objective}
  datadog_service_level_objective: {holds: references from dashboards, argument: force_delete, filled: by-hand}
  datadog_synthetics_test: {holds: references from SLOs and composite monitors, argument: force_delete_dependencies, filled: by-hand}
