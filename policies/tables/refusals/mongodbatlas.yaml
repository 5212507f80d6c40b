rows:
  mongodbatlas_backup_compliance_policy:
    - because: only MongoDB's support can turn a compliance policy off
      remedy: &stays Keep the project and its policy in a stack that stays.
    - {blocks: mongodbatlas_project, by: project_id, likely: true, because: its compliance policy keeps the snapshots, remedy: *stays}
  mongodbatlas_cloud_backup_schedule:
    - beside: mongodbatlas_backup_compliance_policy
      by: project_id
      because: the project has a backup compliance policy
      remedy: Set skip_destroy = true, and apply.
    - argument: auto_export_enabled
      blocks: mongodbatlas_cloud_backup_snapshot_export_bucket
      by: export
      likely: true
      because: deleting a backup schedule can leave its export to the bucket on
      remedy: Turn auto_export_enabled off, and apply before destroying.
