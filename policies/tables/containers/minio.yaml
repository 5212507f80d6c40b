rows:
  minio_s3_bucket: {holds: objects, argument: force_destroy, filled: by-use}
