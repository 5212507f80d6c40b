rows:
  mongodbatlas_backup_compliance_policy: {whole: mongodbatlas_project, by: project_id}
  mongodbatlas_cloud_backup_schedule: [{whole: mongodbatlas_advanced_cluster, by: cluster_name}, {whole: mongodbatlas_cluster, by: cluster_name}]
  mongodbatlas_encryption_at_rest: {whole: mongodbatlas_project, by: project_id}
  mongodbatlas_maintenance_window: {whole: mongodbatlas_project, by: project_id}
