rows:
  aws_s3_bucket_object: {container: aws_s3_bucket, by: bucket}
  aws_s3_object: {container: aws_s3_bucket, by: bucket}
