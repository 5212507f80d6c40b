rows:
  databricks_mws_log_delivery: {leaves: "the configuration, disabled", remedy: Keep it in a stack that stays.}
