rows:
  datadog_logs_index: {argument: name}
