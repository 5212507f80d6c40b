rows:
  databricks_external_location: {by: url, pattern: '^\w+://[^/]+', when: {force_destroy: false}}
