rows:
  "google_artifact_registry_repository_iam_*": {whole: google_artifact_registry_repository, by: repository}
  google_bigquery_dataset_access: {whole: google_bigquery_dataset, by: dataset_id}
  "google_bigquery_dataset_iam_*": {whole: google_bigquery_dataset, by: dataset_id}
  "google_kms_crypto_key_iam_*": {whole: google_kms_crypto_key, by: crypto_key_id}
  google_kms_crypto_key_version: {whole: google_kms_crypto_key, by: crypto_key}
  "google_kms_key_ring_iam_*": {whole: google_kms_key_ring, by: key_ring_id}
  google_project_service: {whole: google_project, by: project}
  "google_pubsub_topic_iam_*": {whole: google_pubsub_topic, by: topic}
  "google_secret_manager_secret_iam_*": {whole: google_secret_manager_secret, by: secret_id}
  google_secret_manager_secret_version: {whole: google_secret_manager_secret, by: secret}
  "google_service_account_iam_*": {whole: google_service_account, by: service_account_id}
  google_sql_database: {whole: google_sql_database_instance, by: instance}
  google_sql_user: {whole: google_sql_database_instance, by: instance}
  google_storage_bucket_access_control: {whole: google_storage_bucket, by: bucket}
  google_storage_bucket_acl: {whole: google_storage_bucket, by: bucket}
  "google_storage_bucket_iam_*": {whole: google_storage_bucket, by: bucket}
  "google_storage_default_object_ac*": {whole: google_storage_bucket, by: bucket}
