rows:
  "aiven_*": {argument: termination_protection}
