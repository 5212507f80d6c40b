rows:
  mongodbatlas_advanced_cluster: {what: database cluster}
  mongodbatlas_cloud_backup_snapshot: {what: backup}
  mongodbatlas_cluster: {what: database cluster}
  mongodbatlas_flex_cluster: {what: database cluster}
  mongodbatlas_online_archive: {what: archive}
  mongodbatlas_project: {what: project}
  mongodbatlas_serverless_instance: {what: database}
