rows:
  aws_athena_database: {container: aws_s3_bucket, by: bucket, leaves: query results}
  aws_backup_plan: {container: aws_backup_logically_air_gapped_vault, by: rule.copy_action.destination_vault_arn, leaves: recovery points}
  aws_bcmdataexports_export: {container: aws_s3_bucket, by: export.destination_configurations.s3_destination.s3_bucket, leaves: exports}
  aws_bedrock_model_invocation_logging_configuration: {container: aws_s3_bucket, by: logging_config.s3_config.bucket_name, leaves: logs}
  aws_cloudwatch_event_target: {container: aws_ecs_cluster, by: arn, when: ecs_target, leaves: the tasks that it has started, sometimes: true}
  aws_cloudwatch_log_delivery_destination: {container: aws_s3_bucket, by: delivery_destination_configuration.destination_resource_arn, leaves: logs}
  aws_codebuild_project:
    - {container: aws_s3_bucket, by: artifacts.location, leaves: build artifacts}
    - {container: aws_s3_bucket, by: cache.location, leaves: its cache}
    - {container: aws_s3_bucket, by: logs_config.s3_logs.location, leaves: logs}
  aws_cur_report_definition: {container: aws_s3_bucket, by: s3_bucket, leaves: reports}
  aws_dms_replication_instance:
    - {container: aws_security_group, by: vpc_security_group_ids, leaves: network interfaces, sometimes: true}
    - {container: aws_subnet, by: replication_subnet_group_id, through: subnet_ids, leaves: network interfaces, sometimes: true}
  aws_dms_s3_endpoint: {container: aws_s3_bucket, by: bucket_name, leaves: its output, when: endpoint_type, matches: target}
  aws_ecs_service: {container: aws_service_discovery_service, by: service_registries.registry_arn, leaves: registered tasks, sometimes: true}
  aws_glue_crawler: {container: aws_athena_database, by: database_name, leaves: the tables that it creates}
  aws_guardduty_publishing_destination: {container: aws_s3_bucket, by: destination_arn, leaves: findings}
  aws_imagebuilder_infrastructure_configuration: {container: aws_s3_bucket, by: logging.s3_logs.s3_bucket_name, leaves: logs}
  aws_mskconnect_connector: {container: aws_s3_bucket, by: log_delivery.worker_log_delivery.s3.bucket, leaves: logs}
  aws_networkfirewall_logging_configuration: {container: aws_s3_bucket, by: logging_configuration.log_destination_config.log_destination, leaves: logs}
  aws_s3_bucket_analytics_configuration: {container: aws_s3_bucket, by: storage_class_analysis.data_export.destination.s3_bucket_destination.bucket_arn, leaves: exports}
  aws_s3_bucket_inventory: {container: aws_s3_bucket, by: destination.bucket.bucket_arn, leaves: inventories}
  aws_sagemaker_endpoint_configuration: {container: aws_s3_bucket, by: data_capture_config.destination_s3_uri, leaves: captured data}
  aws_sagemaker_feature_group: {container: aws_s3_bucket, by: offline_store_config.s3_storage_config.s3_uri, leaves: its offline store}
  aws_sagemaker_notebook_instance:
    - {container: aws_security_group, by: security_groups, leaves: network interfaces, sometimes: true}
    - {container: aws_subnet, by: subnet_id, leaves: network interfaces, sometimes: true}
  aws_sagemaker_training_job:
    - {container: aws_security_group, by: vpc_config.security_group_ids, leaves: network interfaces, argument: delete_vpc_enis_on_destroy}
    - {container: aws_subnet, by: vpc_config.subnets, leaves: network interfaces, argument: delete_vpc_enis_on_destroy}
  aws_scheduler_schedule: {container: aws_ecs_cluster, by: target.arn, when: target.ecs_parameters, leaves: the tasks that it has started, sometimes: true}
  aws_ses_receipt_rule: {container: aws_s3_bucket, by: s3_action.bucket_name, leaves: mail}
  aws_spot_datafeed_subscription: {container: aws_s3_bucket, by: bucket, leaves: its feed}
  aws_ssm_association: {container: aws_s3_bucket, by: output_location.s3_bucket_name, leaves: its output}
  aws_ssm_resource_data_sync: {container: aws_s3_bucket, by: s3_destination.bucket_name, leaves: inventories}
  aws_synthetics_canary: {container: aws_s3_bucket, by: artifact_s3_location, leaves: the artifacts of its runs}
