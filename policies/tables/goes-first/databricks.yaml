rows:
  databricks_catalog: &root
    {before: databricks_external_location, by: storage_root, pattern: &store '^\w+://[^/]+', outcome: &located A location cannot be deleted while something is stored in it., errors: &dependent Cannot delete external location .* dependent}
  databricks_schema: *root
  databricks_volume: {before: databricks_external_location, by: storage_location, pattern: *store, outcome: *located, errors: *dependent}
