rows:
  aws_ebs_default_kms_key: {takes: "resets the region's default EBS key, for every stack in the account"}
  aws_ebs_encryption_by_default: {takes: turns default EBS encryption off for every stack in the region}
  aws_ecr_registry_policy: {takes: deletes the one policy of the region's registry}
  aws_ecr_registry_scanning_configuration: {takes: resets scanning for every repository in the region}
  aws_iam_account_password_policy: {takes: deletes the password policy of the whole account}
  aws_kms_key_policy: {target: key_id, takes: "resets the key's policy to the default, not to what it was before"}
  aws_lakeformation_data_lake_settings: {takes: "clears the data lake's settings, with all its administrators"}
  aws_s3_account_public_access_block: {takes: lifts the block on public access for every bucket in the account}
  aws_s3_bucket_lifecycle_configuration: {target: bucket, takes: "removes every lifecycle rule of the bucket, also those of others"}
  aws_s3_bucket_notification:
    target: bucket
    takes: removes every notification of the bucket, also those of others
    remedy: Turn on EventBridge notifications beside the bucket, and give this stack a rule of its own.
  aws_securityhub_account: {takes: turns Security Hub off for the whole account in its region}
