rows:
  google_bigquery_table: {container: google_bigquery_dataset, by: dataset_id}
  google_storage_bucket_object: {container: google_storage_bucket, by: bucket}
