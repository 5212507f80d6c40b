rows:
  aws_alb: {arguments: [subnets, subnet_mapping.subnet_id]}
  aws_alb_listener: {arguments: [default_action, certificate_arn, mutual_authentication]}
  aws_alb_listener_certificate: {arguments: [certificate_arn]}
  aws_alb_listener_rule: {arguments: [action]}
  aws_api_gateway_domain_name: {arguments: [certificate_arn, regional_certificate_arn]}
  aws_api_gateway_integration: {arguments: [connection_id]}
  aws_api_gateway_method: {arguments: [authorizer_id]}
  aws_api_gateway_stage: {arguments: [deployment_id]}
  aws_apigatewayv2_domain_name: {arguments: [domain_name_configuration.certificate_arn]}
  aws_apigatewayv2_integration: {arguments: [connection_id]}
  aws_apigatewayv2_route: {arguments: [authorizer_id, target]}
  aws_apigatewayv2_stage: {arguments: [deployment_id]}
  aws_appmesh_gateway_route: {arguments: [spec]}
  aws_appmesh_route: {arguments: [spec]}
  aws_appmesh_virtual_service: {arguments: [spec]}
  aws_apprunner_service: {arguments: [auto_scaling_configuration_arn, network_configuration, observability_configuration]}
  aws_autoscaling_group: {arguments: [launch_configuration, placement_group]}
  aws_batch_job_queue: {arguments: [compute_environments, compute_environment_order, scheduling_policy_arn]}
  aws_cloudfront_distribution: {arguments: [viewer_certificate, default_cache_behavior, ordered_cache_behavior, web_acl_id, continuous_deployment_policy_id, origin.origin_access_control_id, origin.s3_origin_config, origin.vpc_origin_config]}
  aws_cloudfront_function: {arguments: [key_value_store_associations]}
  aws_cloudfront_key_group: {arguments: [items]}
  aws_codedeploy_deployment_group: {arguments: [deployment_config_name]}
  aws_cognito_user_pool_domain: {arguments: [certificate_arn]}
  aws_dax_cluster: {arguments: [parameter_group_name]}
  aws_db_instance: {arguments: [parameter_group_name, option_group_name, db_subnet_group_name]}
  aws_docdb_cluster: {arguments: [db_cluster_parameter_group_name]}
  aws_ec2_client_vpn_endpoint: {arguments: [server_certificate_arn]}
  aws_ec2_traffic_mirror_session: {arguments: [traffic_mirror_filter_id, traffic_mirror_target_id]}
  aws_ec2_transit_gateway_vpc_attachment: {arguments: [subnet_ids]}
  aws_ecs_service: {arguments: [network_configuration.subnets]}
  aws_elastic_beanstalk_environment: {arguments: [version_label]}
  aws_elasticache_cluster: {arguments: [parameter_group_name]}
  aws_elasticache_replication_group: {arguments: [parameter_group_name]}
  aws_elb: {arguments: [listener, subnets]}
  aws_iam_role: {arguments: [managed_policy_arns, permissions_boundary]}
  aws_iam_user: {arguments: [permissions_boundary]}
  aws_imagebuilder_image_pipeline: {arguments: [container_recipe_arn, distribution_configuration_arn, image_recipe_arn, infrastructure_configuration_arn, workflow]}
  aws_lambda_function: {arguments: [vpc_config.subnet_ids]}
  aws_lb: {arguments: [subnets, subnet_mapping.subnet_id]}
  aws_lb_listener: {arguments: [default_action, certificate_arn, mutual_authentication]}
  aws_lb_listener_certificate: {arguments: [certificate_arn]}
  aws_lb_listener_rule: {arguments: [action]}
  aws_lightsail_distribution: {arguments: [certificate_name]}
  aws_memorydb_cluster: {arguments: [parameter_group_name]}
  aws_msk_cluster: {arguments: [configuration_info]}
  aws_neptune_cluster: {arguments: [neptune_cluster_parameter_group_name]}
  aws_neptune_cluster_instance: {arguments: [neptune_parameter_group_name]}
  aws_networkfirewall_firewall: {arguments: [subnet_mapping, firewall_policy_arn]}
  aws_networkfirewall_firewall_policy: {arguments: [firewall_policy]}
  aws_networkmanager_vpc_attachment: {arguments: [subnet_arns]}
  aws_rds_cluster: {arguments: [db_cluster_parameter_group_name, db_instance_parameter_group_name]}
  aws_rds_cluster_instance: {arguments: [db_parameter_group_name]}
  aws_redshift_cluster: {arguments: [cluster_parameter_group_name]}
  aws_route53_resolver_endpoint: {arguments: [ip_address.subnet_id]}
  aws_route_table_association: {arguments: [route_table_id]}
  aws_security_group: {arguments: [ingress.prefix_list_ids, egress.prefix_list_ids]}
  aws_ses_active_receipt_rule_set: {arguments: [rule_set_name]}
  aws_vpc_endpoint: {arguments: [subnet_ids]}
  aws_vpc_endpoint_service: {arguments: [network_load_balancer_arns, gateway_load_balancer_arns]}
  aws_vpc_security_group_egress_rule: {arguments: [prefix_list_id]}
  aws_vpc_security_group_ingress_rule: {arguments: [prefix_list_id]}
  aws_vpclattice_listener: {arguments: [default_action]}
  aws_vpclattice_listener_rule: {arguments: [action]}
  aws_vpn_connection: {arguments: [customer_gateway_id]}
  aws_waf_rate_based_rule: {arguments: [predicates]}
  aws_waf_rule: {arguments: [predicates]}
  aws_waf_rule_group: {arguments: [activated_rule]}
  aws_waf_web_acl: {arguments: [rules]}
  aws_wafregional_rate_based_rule: {arguments: [predicate]}
  aws_wafregional_rule: {arguments: [predicate]}
  aws_wafregional_rule_group: {arguments: [activated_rule]}
  aws_wafregional_web_acl: {arguments: [rule]}
  aws_wafv2_rule_group: {arguments: [rule]}
  aws_wafv2_web_acl: {arguments: [rule, rule_json]}
  aws_workspaces_directory: {arguments: [ip_group_ids]}
