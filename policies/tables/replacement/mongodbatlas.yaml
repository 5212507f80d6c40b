rows:
  mongodbatlas_advanced_cluster: [{argument: project_id}, {argument: name}]
  mongodbatlas_cluster: [{argument: project_id}, {argument: name}, {argument: provider_name, maybe: any}]
  mongodbatlas_project: {argument: org_id}
  mongodbatlas_cloud_backup_snapshot: [{argument: project_id}, {argument: cluster_name}, {argument: description}, {argument: retention_in_days}]
  mongodbatlas_online_archive: [{argument: project_id}, {argument: cluster_name}]
  # No edit replaces these.
  mongodbatlas_flex_cluster: []
  mongodbatlas_serverless_instance: []
