rows:
  datadog_logs_index: {what: log index}
