rows:
  databricks_postgres_branch: {argument: spec.is_protected}
