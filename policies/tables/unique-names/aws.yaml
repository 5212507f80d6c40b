rows:
  aws_alb: {argument: name, prefix: name_prefix}
  aws_alb_target_group: {argument: name, prefix: name_prefix}
  aws_apprunner_vpc_connector: {argument: vpc_connector_name}
  aws_autoscaling_group: {argument: name, prefix: name_prefix}
  aws_batch_compute_environment: {argument: name, prefix: name_prefix}
  aws_cloudfront_function: {argument: name}
  aws_cloudfront_public_key: {argument: name, prefix: name_prefix}
  aws_cloudwatch_log_group: {argument: name, prefix: name_prefix}
  aws_codedeploy_deployment_config: {argument: deployment_config_name}
  aws_db_instance: {argument: identifier, prefix: identifier_prefix}
  aws_db_option_group: {argument: name, prefix: name_prefix}
  aws_db_parameter_group: {argument: name, prefix: name_prefix}
  aws_db_subnet_group: {argument: name, prefix: name_prefix}
  aws_docdb_cluster_parameter_group: {argument: name, prefix: name_prefix}
  aws_dynamodb_table: {argument: name}
  aws_ecr_repository: {argument: name}
  aws_ecs_capacity_provider: {argument: name}
  aws_ecs_service: {argument: name}
  aws_eks_cluster: {argument: name}
  aws_eks_node_group: {argument: node_group_name, prefix: node_group_name_prefix}
  aws_elastic_beanstalk_application_version: {argument: name}
  aws_elasticache_parameter_group: {argument: name}
  aws_elasticache_replication_group: {argument: replication_group_id}
  aws_elasticache_subnet_group: {argument: name}
  aws_elb: {argument: name, prefix: name_prefix}
  aws_iam_group: {argument: name}
  aws_iam_instance_profile: {argument: name, prefix: name_prefix}
  aws_iam_policy: {argument: name, prefix: name_prefix}
  aws_iam_role: {argument: name, prefix: name_prefix}
  aws_iam_server_certificate: {argument: name, prefix: name_prefix}
  aws_iam_user: {argument: name}
  aws_key_pair: {argument: key_name, prefix: key_name_prefix}
  aws_lambda_function: {argument: function_name}
  aws_launch_configuration: {argument: name, prefix: name_prefix}
  aws_launch_template: {argument: name, prefix: name_prefix}
  aws_lb: {argument: name, prefix: name_prefix}
  aws_lb_target_group: {argument: name, prefix: name_prefix}
  aws_lightsail_certificate: {argument: name}
  aws_memorydb_parameter_group: {argument: name, prefix: name_prefix}
  aws_msk_configuration: {argument: name}
  aws_neptune_cluster_parameter_group: {argument: name, prefix: name_prefix}
  aws_neptune_parameter_group: {argument: name, prefix: name_prefix}
  aws_networkfirewall_firewall_policy: {argument: name}
  aws_networkfirewall_rule_group: {argument: name}
  aws_placement_group: {argument: name}
  aws_rds_cluster: {argument: cluster_identifier, prefix: cluster_identifier_prefix}
  aws_rds_cluster_instance: {argument: identifier, prefix: identifier_prefix}
  aws_rds_cluster_parameter_group: {argument: name, prefix: name_prefix}
  aws_redshift_parameter_group: {argument: name}
  aws_s3_bucket: {argument: bucket, prefix: bucket_prefix}
  aws_sagemaker_notebook_instance: {argument: name}
  aws_secretsmanager_secret: {argument: name, prefix: name_prefix}
  aws_security_group: {argument: name, prefix: name_prefix}
  aws_sns_topic: {argument: name, prefix: name_prefix}
  aws_sqs_queue: {argument: name, prefix: name_prefix}
  aws_ssm_parameter: {argument: name}
  aws_vpclattice_target_group: {argument: name}
  aws_wafv2_ip_set: {argument: name, prefix: name_prefix}
  aws_wafv2_rule_group: {argument: name, prefix: name_prefix}
  aws_wafv2_web_acl: {argument: name, prefix: name_prefix}
