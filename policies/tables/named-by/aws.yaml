rows:
  aws_api_gateway_base_path_mapping:
    - {argument: stage_name, type: aws_api_gateway_stage, errors: remove all base path mappings}
    - {argument: domain_name, type: aws_api_gateway_domain_name}
  aws_api_gateway_method_settings: {argument: stage_name, type: aws_api_gateway_stage}
  aws_api_gateway_usage_plan: {argument: api_stages.stage, type: aws_api_gateway_stage}
  aws_apigatewayv2_api_mapping:
    - {argument: stage, type: aws_apigatewayv2_stage, errors: remove all base path mappings}
    - {argument: domain_name, type: aws_apigatewayv2_domain_name}
  aws_appautoscaling_target: {argument: resource_id, type: aws_ecs_service, pattern: '^service/[^/]+/(.+)'}
  aws_appsync_function: &source {argument: data_source, type: aws_appsync_datasource}
  aws_appsync_resolver: *source
  aws_athena_named_query: {argument: workgroup, type: aws_athena_workgroup}
  aws_autoscaling_group:
    - {argument: launch_template.name, type: aws_launch_template}
    - {argument: load_balancers, type: aws_elb}
    - {argument: service_linked_role_arn, type: aws_iam_service_linked_role, pattern: '/aws-service-role/([^/]+)/'}
  aws_backup_plan: {argument: rule.target_vault_name, type: aws_backup_vault}
  aws_batch_compute_environment: {argument: service_role, type: aws_iam_role, pattern: &role ':role/(?:.*/)?(.+)'}
  aws_batch_job_queue:
    {argument: compute_environment_order.compute_environment, type: aws_batch_compute_environment, pattern: &last '[^/]+$'}
  aws_cloudformation_stack: {argument: iam_role_arn, type: aws_iam_role, pattern: *role}
  aws_cloudformation_stack_set: {argument: administration_role_arn, type: aws_iam_role, pattern: *role}
  aws_cloudformation_stack_set_instance: {argument: stack_set_name, type: aws_cloudformation_stack_set}
  aws_cloudwatch_composite_alarm:
    - {argument: alarm_rule, type: aws_cloudwatch_metric_alarm, pattern: &alarm '\(\s*"?(?:arn:[^")]*:alarm:)?([^"()]+?)"?\s*\)'}
    - {argument: alarm_rule, type: aws_cloudwatch_composite_alarm, pattern: *alarm}
  aws_cloudwatch_event_rule: {argument: event_bus_name, type: aws_cloudwatch_event_bus}
  aws_cloudwatch_event_target: {argument: rule, type: aws_cloudwatch_event_rule}
  aws_codedeploy_deployment_group: {argument: app_name, type: aws_codedeploy_app}
  aws_cognito_user_pool_client: {argument: supported_identity_providers, type: aws_cognito_identity_provider}
  aws_db_instance:
    - &subnets {argument: db_subnet_group_name, type: aws_db_subnet_group, severity: warning}
    - {argument: parameter_group_name, type: aws_db_parameter_group, severity: warning}
    - {argument: replicate_source_db, type: aws_db_instance}
  aws_docdb_cluster_instance: {argument: cluster_identifier, type: aws_docdb_cluster}
  aws_ecs_cluster_capacity_providers:
    - {argument: cluster_name, type: aws_ecs_cluster}
    - {argument: capacity_providers, type: aws_ecs_capacity_provider}
  aws_ecs_service:
    - {argument: cluster, type: aws_ecs_cluster, severity: warning}
    - {argument: cluster, type: aws_ecs_cluster, pattern: ':cluster/(.+)'}
    - {argument: capacity_provider_strategy.capacity_provider, type: aws_ecs_capacity_provider}
    - {argument: iam_role, type: aws_iam_role, pattern: *last}
  aws_eks_cluster: {argument: role_arn, type: aws_iam_role, pattern: *role}
  aws_eks_fargate_profile: &cluster {argument: cluster_name, type: aws_eks_cluster, severity: warning}
  aws_eks_node_group:
    - *cluster
    - {argument: node_role_arn, type: aws_iam_role, pattern: *role}
    - {argument: launch_template.name, type: aws_launch_template}
  aws_elastic_beanstalk_application_version: &application {argument: application, type: aws_elastic_beanstalk_application}
  aws_elastic_beanstalk_environment: *application
  aws_elasticache_user_group: {argument: user_ids, type: aws_elasticache_user}
  aws_glue_catalog_table: {argument: database_name, type: aws_glue_catalog_database}
  aws_iam_access_key: &user {argument: user, type: aws_iam_user, severity: warning, errors: &conflict 'DeleteConflict: Cannot delete entity'}
  aws_iam_group_membership: {argument: users, type: aws_iam_user, errors: *conflict}
  aws_iam_group_policy_attachment: &policy
    argument: policy_arn
    type: aws_iam_policy
    pattern: &own_policy '(?<!:aws):policy/(?:.*/)?(.+)'
    errors: Cannot delete a policy attached to entities
  aws_iam_instance_profile: {argument: role, type: aws_iam_role, errors: *conflict}
  aws_iam_policy_attachment:
    - *policy
    - {argument: roles, type: aws_iam_role, errors: *conflict}
    - {argument: users, type: aws_iam_user, errors: *conflict}
    - {argument: groups, type: aws_iam_group, errors: *conflict}
  aws_iam_role:
    - &boundary {argument: permissions_boundary, type: aws_iam_policy, pattern: *own_policy}
    - {argument: managed_policy_arns, type: aws_iam_policy, pattern: *own_policy}
  aws_iam_role_policy_attachment: *policy
  aws_iam_user: *boundary
  aws_iam_user_group_membership: {argument: groups, type: aws_iam_group, errors: *conflict}
  aws_iam_user_login_profile: {argument: user, type: aws_iam_user, errors: *conflict}
  aws_iam_user_policy: *user
  aws_iam_user_policy_attachment: [*user, *policy]
  aws_iam_user_ssh_key: {argument: username, type: aws_iam_user, errors: *conflict}
  aws_iot_policy_attachment: {argument: policy, type: aws_iot_policy}
  aws_iot_thing_principal_attachment: {argument: thing, type: aws_iot_thing}
  aws_lambda_invocation: {argument: function_name, type: aws_lambda_function}
  aws_memorydb_acl: {argument: user_names, type: aws_memorydb_user}
  aws_rds_cluster:
    - *subnets
    - {argument: global_cluster_identifier, type: aws_rds_global_cluster}
  aws_rds_cluster_instance: *subnets
  aws_redshiftserverless_workgroup: {argument: namespace_name, type: aws_redshiftserverless_namespace}
  aws_s3_bucket_notification: {argument: bucket, type: aws_s3_bucket}
  aws_s3_bucket_object: &bucket {argument: bucket, type: aws_s3_bucket, severity: warning}
  aws_s3_object: *bucket
  aws_ses_active_receipt_rule_set: &rule_set {argument: rule_set_name, type: aws_ses_receipt_rule_set}
  aws_ses_receipt_rule: *rule_set
  aws_ssoadmin_customer_managed_policy_attachment: {argument: customer_managed_policy_reference.name, type: aws_iam_policy}
