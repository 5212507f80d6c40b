rows:
  # What a service makes for itself
  aws_api_gateway_method_settings:
    {argument: settings.logging_level, pattern: ^(INFO|ERROR)$, log_group: API-Gateway-Execution-Logs_, billed: true}
  aws_apigatewayv2_stage:
    {argument: default_route_settings.logging_level, pattern: ^(INFO|ERROR)$, log_group: /aws/apigateway/, billed: true}
  aws_appsync_graphql_api: {argument: log_config, log_group: /aws/appsync/apis/, billed: true}
  aws_mq_broker: {argument: logs.general, log_group: /aws/amazonmq/broker/, billed: true}
  aws_mwaa_environment: {argument: logging_configuration, log_group: airflow-, billed: true}
  aws_redshift_logging: {argument: log_destination_type, pattern: ^cloudwatch$, log_group: /aws/redshift/cluster/, billed: true}
  aws_redshiftserverless_namespace: {argument: log_exports, log_group: /aws/redshift/, billed: true}
  aws_sagemaker_endpoint: {log_group: /aws/sagemaker/Endpoints/}
  aws_transfer_server: {argument: logging_role, unless: structured_log_destinations, log_group: /aws/transfer/}
  aws_ami:
    leaves: the snapshots that it was registered from
    within: ebs_block_device
    remedy: Manage the snapshots in the same stack.
  aws_efs_replication_configuration:
    unless: destination.file_system_id
    leaves: the file system that it made as its destination
    remedy: Declare the destination as an aws_efs_file_system, and pass its id.
    billed: true
  aws_sagemaker_feature_group:
    argument: offline_store_config
    unless: offline_store_config.disable_glue_table_creation
    leaves: the Glue table that SageMaker made for its offline store
    remedy: Set disable_glue_table_creation = true, and declare the table.
  aws_sns_topic_subscription:
    argument: protocol
    pattern: ^email
    within: topic_arn
    leaves: the subscription, if it was never confirmed
    remedy: Confirm it, or let it expire.
  # What cannot be deleted
  aws_ec2_capacity_block_reservation: &term {leaves: "the reservation, which is billed until its term ends", remedy: Keep it in a stack that stays., billed: true}
  aws_elasticache_reserved_cache_node: *term
  aws_rds_reserved_instance: *term
  aws_savingsplans_savings_plan: *term
  aws_dynamodb_table_export: {leaves: the exported data, within: s3_bucket, remedy: Give the bucket a lifecycle rule.}
  aws_emr_instance_fleet: &empty {leaves: "it in the cluster, with no instances", within: cluster_id}
  aws_emr_instance_group: *empty
  aws_route53domains_registered_domain: {leaves: the domain registered}
  # Settings
  aws_default_network_acl: {within: default_network_acl_id}
  aws_default_route_table: {within: default_route_table_id}
  aws_default_security_group: {within: vpc_id}
  aws_devopsguru_service_integration: {}
  aws_ec2_image_block_public_access: {}
  aws_guardduty_detector_feature: {within: detector_id}
  aws_guardduty_member_detector_feature: {within: detector_id}
  aws_guardduty_organization_configuration: {within: detector_id}
  aws_guardduty_organization_configuration_feature: {within: detector_id}
  aws_iot_event_configurations: {}
  aws_networkmanager_core_network_policy_attachment: {within: core_network_id}
  aws_quicksight_account_settings: {}
  aws_s3_bucket_acl: {within: bucket}
  aws_xray_encryption_config: {}
