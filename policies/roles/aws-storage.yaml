# What fills S3 buckets, and what is shared by the rules on containers that must be empty.

roles:
  bucket-writer:
    summary: Makes an AWS service store objects, which Terraform does not track, in an S3 bucket
    members:
      - type:
          - aws_alb
          - aws_athena_workgroup
          - aws_cloudfront_distribution
          - aws_cloudtrail
          - aws_codepipeline
          - aws_config_delivery_channel
          - aws_elb
          - aws_emr_cluster
          - aws_flow_log
          - aws_globalaccelerator_accelerator
          - aws_kinesis_firehose_delivery_stream
          - aws_lb
          - aws_msk_cluster
          - aws_redshift_logging
          - aws_route53_resolver_query_log_config
          - aws_s3_bucket
          - aws_s3_bucket_logging
          - aws_s3_bucket_replication_configuration
          - aws_wafv2_web_acl_logging_configuration

facts:
  s3_destinations:
    summary: The buckets that a resource writes to, each as a name, an ARN, a URL or a domain name
    cases:
      - type: [aws_lb, aws_alb]
        value: "[args.access_logs, args.connection_logs, args.health_check_logs][] | [?certainly(enabled)].bucket"
      - type: aws_elb
        value: args.access_logs[?certainly(enabled != `false`)].bucket
      - {type: aws_s3_bucket_logging, value: "[args.target_bucket]"}
      - {type: [aws_cloudtrail, aws_config_delivery_channel], value: "[args.s3_bucket_name]"}
      - {type: aws_flow_log, value: "[args.log_destination]"}
      - {type: aws_cloudfront_distribution, value: "args.logging_config[*].bucket"}
      # These get only what could not be delivered, unless they are told to keep everything.
      - type: aws_kinesis_firehose_delivery_stream
        where:
          - matches(args.destination, '^(http_endpoint|splunk|snowflake|iceberg|elasticsearch|opensearch(serverless)?)$')
          - "!(walk(args)[?key == 's3_backup_mode' && is_set(value) && starts_with(value, 'All')])"
        value: "`[]`"
      - {type: aws_kinesis_firehose_delivery_stream, value: "walk(args)[?key == 'bucket_arn'].value"}
      - {type: aws_codepipeline, value: "args.artifact_store[*].location"}
      - {type: aws_athena_workgroup, value: "[args.configuration.result_configuration.output_location]"}
      - {type: aws_globalaccelerator_accelerator, value: "args.attributes[?certainly(flow_logs_enabled)].flow_logs_s3_bucket"}
      - {type: aws_msk_cluster, value: "args.logging_info.broker_logs.s3[?certainly(enabled)].bucket"}
      - {type: aws_redshift_logging, value: "[args.bucket_name]"}
      - {type: aws_route53_resolver_query_log_config, value: "[args.destination_arn]"}
      - {type: aws_wafv2_web_acl_logging_configuration, value: to_array(args.log_destination_configs)}
      - {type: aws_emr_cluster, value: "[args.log_uri]"}
      - type: aws_s3_bucket_replication_configuration
        value: args.rule[?possibly(status != 'Disabled')].destination.bucket
      - type: aws_s3_bucket
        value: >-
          [args.logging[*].target_bucket,
           args.replication_configuration.rules[?possibly(status != 'Disabled')].destination.bucket][]

  s3_destination_names:
    summary: The names of the buckets that a resource writes to
    cases:
      - role: bucket-writer
        value: >-
          [facts.s3_destinations, map(&capture(@,
          '^(?:arn:[^:]*:s3:::|s3[an]?://)?([^/]+?)(?:\.s3[a-z0-9.-]*\.amazonaws\.com)?(?:/|$)'), facts.s3_destinations)][]

functions:
  prepared_by_hook:
    summary: Whether a hook whose command matches a regular expression runs before the block is deleted
    parameters: [target, pattern]
    value:
      any:
        - runs(target, pattern)
        - exists: {role: barrier, where: "runs(@, pattern)", destroyed_before: target}

  emptied_by_hook:
    summary: Whether a hook deletes a bucket's objects before the bucket is deleted
    parameters: [bucket]
    value: >-
      prepared_by_hook(bucket, '(?i)\bs3(cmd)?\b.*\s(rm|rb|del)\b|delete[-_]objects?|object(s|_versions)\b.*\.delete\(|(\b|_)empty')
