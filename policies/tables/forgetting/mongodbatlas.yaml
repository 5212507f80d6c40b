rows:
  mongodbatlas_advanced_cluster: {argument: retain_backups_enabled, leaves: its snapshots}
  mongodbatlas_cloud_backup_schedule: {argument: skip_destroy, leaves: the schedule}
  mongodbatlas_cluster: {argument: retain_backups_enabled, leaves: its snapshots}
