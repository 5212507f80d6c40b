rows:
  databricks_metastore_data_access:
    argument: is_default
    because: it is the root credential of its metastore, which Terraform deletes later
    remedy: Give each catalog its own storage, and do without a metastore-level root and default credential.
    recovery: Drop it with `terraform state rm`, and destroy again. It goes with the metastore.
