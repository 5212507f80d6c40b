rows:
  aws_api_gateway_integration_response:
    {parent: rest_api_id, versions: < 2.0.0, errors: Unable to complete operation due to concurrent modification}
  aws_api_gateway_method_response:
    {parent: rest_api_id, versions: < 2.0.0, errors: Unable to complete operation due to concurrent modification}
  aws_appsync_datasource: &schema {parent: api_id, versions: < 4.0.0, errors: Schema is currently being altered}
  aws_appsync_resolver: *schema
  # The provider retries, but an operation on a stack set can outlast that.
  aws_cloudformation_stack_set_instance:
    parent: stack_set_name
    remedy: Use one aws_cloudformation_stack_instances for all targets, or destroy with -parallelism=1.
    errors: OperationInProgressException.*Another Operation on StackSet
  aws_route53_vpc_association_authorization: {parent: zone_id, versions: < 4.0.0}
  aws_s3_bucket_notification: &bucket
    parent: bucket
    against: [aws_s3_bucket_notification, aws_s3_bucket_ownership_controls, aws_s3_bucket_policy, aws_s3_bucket_public_access_block]
    versions: < 3.67.0
    remedy: Use AWS provider 3.67.0 or later, which retries, or chain them with depends_on.
    errors: OperationAborted.*A conflicting conditional operation is currently in progress
  aws_s3_bucket_ownership_controls: *bucket
  aws_s3_bucket_policy: *bucket
  aws_s3_bucket_public_access_block: *bucket
