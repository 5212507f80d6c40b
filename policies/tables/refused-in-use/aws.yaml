rows:
  aws_acm_certificate: {replaced_by: a new domain name, errors: [ResourceInUseException.*certificate]}
  aws_alb: {replaced_by: a new scheme or type, users: [aws_vpc_endpoint_service]}
  aws_alb_target_group: {replaced_by: 'a new port, protocol or target type', errors: [ResourceInUse.*target group]}
  aws_api_gateway_authorizer: {errors: [Cannot delete authorizer]}
  aws_api_gateway_deployment: {replaced_by: a new trigger, errors: [Active stages pointing to this deployment]}
  aws_api_gateway_vpc_link: {replaced_by: a new load balancer}
  aws_apigatewayv2_authorizer: {errors: [Cannot delete authorizer]}
  aws_apigatewayv2_deployment: {replaced_by: a new trigger, errors: [Active stages pointing to this deployment]}
  aws_apigatewayv2_integration: {errors: [Cannot delete Integration because it is referenced]}
  aws_apigatewayv2_vpc_link: {replaced_by: a new subnet or security group}
  aws_appmesh_virtual_node: {errors: ['ResourceInUseException: Virtual(Node|Router|Service)']}
  aws_appmesh_virtual_router: {errors: ['ResourceInUseException: Virtual(Node|Router|Service)']}
  aws_appmesh_virtual_service: {errors: ['ResourceInUseException: Virtual(Node|Router|Service)']}
  aws_apprunner_auto_scaling_configuration_version: {replaced_by: any edit}
  aws_apprunner_observability_configuration: {}
  aws_apprunner_vpc_connector: {replaced_by: a new subnet or security group}
  aws_batch_compute_environment: {replaced_by: a new instance type or launch template}
  aws_batch_scheduling_policy: {}
  aws_cloudfront_cache_policy: {errors: [CachePolicyInUse]}
  aws_cloudfront_continuous_deployment_policy: {errors: [ContinuousDeploymentPolicyInUse]}
  aws_cloudfront_field_level_encryption_config: {errors: [FieldLevelEncryptionConfigInUse]}
  aws_cloudfront_function: {errors: [FunctionInUse]}
  aws_cloudfront_key_group: {}
  aws_cloudfront_key_value_store: {errors: [CannotDeleteEntityWhileInUse]}
  aws_cloudfront_origin_access_control: {errors: [OriginAccessControlInUse]}
  aws_cloudfront_origin_access_identity: {errors: [CloudFrontOriginAccessIdentityInUse]}
  aws_cloudfront_origin_request_policy: {errors: [OriginRequestPolicyInUse]}
  aws_cloudfront_public_key: {replaced_by: a new key, errors: [PublicKeyInUse]}
  aws_cloudfront_realtime_log_config: {errors: [RealtimeLogConfigInUse]}
  aws_cloudfront_response_headers_policy: {errors: [ResponseHeadersPolicyInUse]}
  aws_cloudfront_vpc_origin: {errors: [CannotDeleteEntityWhileInUse]}
  aws_codedeploy_deployment_config: {replaced_by: any edit, errors: [DeploymentConfigInUseException]}
  aws_customer_gateway: {replaced_by: a new address}
  aws_dax_parameter_group: {}
  aws_db_option_group: {replaced_by: a new engine version or description, errors: [InvalidOptionGroupStateFault]}
  aws_db_parameter_group: {replaced_by: a new family or description, errors: [InvalidDBParameterGroupState]}
  aws_db_subnet_group: {errors: [InvalidDBSubnetGroupStateFault], everywhere: true}
  aws_docdb_cluster_parameter_group: {replaced_by: a new family or description, errors: [InvalidDBParameterGroupState]}
  aws_ec2_managed_prefix_list: {}
  aws_ec2_traffic_mirror_filter: {}
  aws_ec2_traffic_mirror_target: {}
  aws_elastic_beanstalk_application_version: {unless: force_delete}
  aws_elasticache_parameter_group: {replaced_by: a new family or description, errors: [InvalidCacheParameterGroupState]}
  aws_iam_policy: {errors: [DeleteConflict.*Cannot delete a policy]}
  aws_iam_server_certificate: {replaced_by: a renewal, errors: [DeleteConflict.*Certificate]}
  aws_imagebuilder_container_recipe: {replaced_by: almost any edit, errors: [ResourceDependencyException]}
  aws_imagebuilder_distribution_configuration: {errors: [ResourceDependencyException]}
  aws_imagebuilder_image_recipe: {replaced_by: almost any edit, errors: [ResourceDependencyException]}
  aws_imagebuilder_infrastructure_configuration: {errors: [ResourceDependencyException]}
  aws_imagebuilder_workflow: {replaced_by: almost any edit, errors: [ResourceDependencyException]}
  aws_launch_configuration: {replaced_by: any edit, errors: [Cannot delete launch configuration]}
  aws_lb: {replaced_by: a new scheme or type, users: [aws_vpc_endpoint_service]}
  aws_lb_target_group: {replaced_by: 'a new port, protocol or target type', errors: [ResourceInUse.*target group]}
  aws_lb_trust_store: {errors: [TrustStoreInUse]}
  aws_lightsail_certificate: {replaced_by: a new domain name}
  aws_memorydb_parameter_group: {replaced_by: a new family or description}
  aws_msk_configuration: {replaced_by: a new Kafka version}
  aws_neptune_cluster_parameter_group: {replaced_by: a new family or description, errors: [InvalidDBParameterGroupState]}
  aws_neptune_parameter_group: {replaced_by: a new family or description, errors: [InvalidDBParameterGroupState]}
  aws_networkfirewall_firewall_policy: {}
  aws_networkfirewall_rule_group: {replaced_by: a new capacity or rule order}
  aws_placement_group: {}
  aws_rds_cluster_parameter_group: {replaced_by: a new family or description, errors: [InvalidDBParameterGroupState]}
  aws_redshift_parameter_group: {replaced_by: a new family or description}
  aws_route_table: {everywhere: true}
  aws_ses_receipt_rule_set: {}
  aws_subnet: {everywhere: true}
  aws_vpclattice_target_group: {replaced_by: a new port or protocol}
  aws_waf_byte_match_set: {errors: [WAFReferencedItemException]}
  aws_waf_geo_match_set: {errors: [WAFReferencedItemException]}
  aws_waf_ipset: {errors: [WAFReferencedItemException]}
  aws_waf_rate_based_rule: {errors: [WAFReferencedItemException]}
  aws_waf_regex_match_set: {errors: [WAFReferencedItemException]}
  aws_waf_rule: {errors: [WAFReferencedItemException]}
  aws_waf_rule_group: {errors: [WAFReferencedItemException]}
  aws_waf_size_constraint_set: {errors: [WAFReferencedItemException]}
  aws_waf_sql_injection_match_set: {errors: [WAFReferencedItemException]}
  aws_waf_web_acl: {errors: [WAFReferencedItemException]}
  aws_waf_xss_match_set: {errors: [WAFReferencedItemException]}
  aws_wafregional_byte_match_set: {errors: [WAFReferencedItemException]}
  aws_wafregional_geo_match_set: {errors: [WAFReferencedItemException]}
  aws_wafregional_ipset: {errors: [WAFReferencedItemException]}
  aws_wafregional_rate_based_rule: {errors: [WAFReferencedItemException]}
  aws_wafregional_regex_match_set: {errors: [WAFReferencedItemException]}
  aws_wafregional_rule: {errors: [WAFReferencedItemException]}
  aws_wafregional_rule_group: {errors: [WAFReferencedItemException]}
  aws_wafregional_size_constraint_set: {errors: [WAFReferencedItemException]}
  aws_wafregional_sql_injection_match_set: {errors: [WAFReferencedItemException]}
  aws_wafregional_xss_match_set: {errors: [WAFReferencedItemException]}
  aws_wafv2_ip_set: {errors: [WAFAssociatedItemException]}
  aws_wafv2_regex_pattern_set: {errors: [WAFAssociatedItemException]}
  aws_wafv2_rule_group: {replaced_by: a new capacity, errors: [WAFAssociatedItemException]}
  aws_wafv2_web_acl: {errors: [WAFAssociatedItemException]}
  aws_workspaces_ip_group: {errors: [ResourceAssociatedException]}
