rows:
  google_gke_backup_backup_plan:
    {when: retention_policy.backup_delete_lock_days, matches: "^[1-9]", until: its newest backup is older than the lock}
  google_logging_project_bucket_config: {when: locked, until: the retention of every log entry has ended}
  google_storage_bucket: {when: default_event_based_hold, until: the hold on every object is released}
  google_storage_bucket_object: {when: retention.retain_until_time, until: its retention has ended, of: bucket}
