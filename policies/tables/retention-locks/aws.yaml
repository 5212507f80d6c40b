rows:
  aws_fsx_ontap_volume:
    - {when: snaplock_configuration.snaplock_type, matches: COMPLIANCE, until: the retention of every file has ended}
    - when: snaplock_configuration.snaplock_type
      matches: ENTERPRISE
      unless: bypass_snaplock_enterprise_retention
      until: the retention of every file has ended
  aws_rbin_rule: {when: lock_configuration.unlock_delay.unlock_delay_unit, until: it is unlocked and the unlock delay has passed}
  aws_s3_bucket: {when: versioning.mfa_delete, until: its object versions are deleted with an MFA code}
  aws_s3_bucket_object: {when: object_lock_mode, matches: COMPLIANCE, until: its retention has ended, of: bucket}
  aws_s3_bucket_versioning:
    {when: versioning_configuration.mfa_delete, matches: Enabled, until: MFA delete is turned off with a code, of: bucket}
  aws_s3_object: {when: object_lock_mode, matches: COMPLIANCE, until: its retention has ended, of: bucket}
  aws_s3_object_copy: {when: object_lock_mode, matches: COMPLIANCE, until: its retention has ended, of: bucket}
  aws_storagegateway_tape_pool: {when: retention_lock_type, matches: COMPLIANCE, until: the retention of every tape has ended}
