rows:
  datadog_monitor: {replaced_by: a new type, unless: force_delete, errors: [is referenced in slos], users: [datadog_monitor, datadog_service_level_objective]}
  datadog_service_level_objective: {unless: force_delete, errors: [is referenced in dashboard]}
