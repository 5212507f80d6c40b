rows:
  databricks_metastore_assignment: {gives: metastore}
  databricks_mws_permission_assignment: &principal {gives: workspace, by: principal_id}
  databricks_permission_assignment: *principal
  databricks_group_member: {gives: workspace, by: member_id}
