# Databases, deletion protection, and what holds on to another resource.

roles:
  snapshot-database:
    summary: An AWS database that takes a final snapshot unless told to skip it
    members:
      - type: [aws_db_instance, aws_rds_cluster, aws_docdb_cluster, aws_neptune_cluster, aws_redshift_cluster]

  snapshot-cache:
    summary: An AWS cache that takes a final snapshot if it is given a name for one
    members:
      - type: [aws_elasticache_cluster, aws_elasticache_replication_group]

  security-group-user:
    summary: Has network interfaces that keep a security group until an update in place swaps it
    members:
      - {type: "aws_*", where: facts.attached_security_groups != `null`}

  in-place-user:
    summary: Keeps another AWS resource in use until an update in place swaps it
    members:
      - {type: "aws_*", where: facts.held_in_use != `null`}

facts:
  aws_protection_argument:
    summary: The argument that makes AWS refuse to delete the resource
    cases:
      - type:
          - aws_cognito_user_pool
          - aws_db_instance
          - aws_docdb_cluster
          - aws_docdb_global_cluster
          - aws_eks_cluster
          - aws_neptune_cluster
          - aws_neptune_global_cluster
          - aws_neptunegraph_graph
          - aws_qldb_ledger
          - aws_rds_cluster
          - aws_rds_global_cluster
        value: "'deletion_protection'"
      - {type: [aws_dynamodb_table, aws_dynamodb_table_replica], value: "'deletion_protection_enabled'"}
      - {type: aws_dsql_cluster, where: "!(args.force_destroy)", value: "'deletion_protection_enabled'"}
      - {type: aws_cloudwatch_log_group, where: "!(args.skip_destroy)", value: "'deletion_protection_enabled'"}
      - {type: [aws_lb, aws_alb], value: "'enable_deletion_protection'"}
      - {type: aws_networkfirewall_firewall, value: "'delete_protection'"}
      - {type: aws_emr_cluster, value: "'termination_protection'"}
      - {type: aws_cloudtrail_event_data_store, value: "'termination_protection_enabled'"}

  attached_security_groups:
    summary: The security groups on a resource's network interfaces
    cases:
      - type:
          - aws_db_instance
          - aws_db_proxy
          - aws_docdb_cluster
          - aws_instance
          - aws_neptune_cluster
          - aws_rds_cluster
          - aws_redshift_cluster
        value: "[args.vpc_security_group_ids]"
      - type: [aws_lb, aws_alb, aws_elb, aws_efs_mount_target, aws_network_interface]
        value: "[args.security_groups]"
      - type: [aws_vpc_endpoint, aws_elasticache_cluster, aws_elasticache_replication_group, aws_memorydb_cluster]
        value: "[args.security_group_ids]"
      - {type: aws_ecs_service, value: "[args.network_configuration.security_groups]"}
      - {type: [aws_lambda_function, aws_eks_cluster], value: "[args.vpc_config.security_group_ids]"}
      - {type: [aws_opensearch_domain, aws_elasticsearch_domain], value: "[args.vpc_options.security_group_ids]"}
      - type: [aws_autoscaling_group, aws_eks_node_group]
        value: facts.launch_settings[*].[args.vpc_security_group_ids, args.network_interfaces[*].security_groups]

  launch_settings:
    summary: The launch templates and launch configurations from which a group starts its instances
    cases:
      - type: [aws_autoscaling_group, aws_eks_node_group]
        value: >-
          managed([args.launch_template, args.launch_configuration, args.mixed_instances_policy],
          ['aws_launch_template', 'aws_launch_configuration'])

  held_in_use:
    summary: The arguments through which a resource keeps another from being deleted
    cases:
      - type: [aws_lb_listener, aws_alb_listener, aws_lb_listener_certificate, aws_alb_listener_certificate]
        value: "[args.default_action, args.certificate_arn]"
      - {type: [aws_lb_listener_rule, aws_alb_listener_rule], value: "[args.action]"}
      - {type: aws_elb, value: "[args.listener]"}
      - type: aws_cloudfront_distribution
        value: "[args.viewer_certificate, args.default_cache_behavior, args.ordered_cache_behavior]"
      - {type: aws_cloudfront_key_group, value: "[args.items]"}
      - {type: aws_autoscaling_group, value: "[args.launch_configuration]"}
      - {type: aws_db_instance, value: "[args.parameter_group_name, args.option_group_name]"}
      - {type: aws_rds_cluster, value: "[args.db_cluster_parameter_group_name, args.db_instance_parameter_group_name]"}
      - {type: aws_docdb_cluster, value: "[args.db_cluster_parameter_group_name]"}
      - {type: aws_rds_cluster_instance, value: "[args.db_parameter_group_name]"}
      - {type: aws_neptune_cluster, value: "[args.neptune_cluster_parameter_group_name]"}
      - {type: aws_neptune_cluster_instance, value: "[args.neptune_parameter_group_name]"}
      - {type: aws_redshift_cluster, value: "[args.cluster_parameter_group_name]"}
      - type: [aws_elasticache_cluster, aws_elasticache_replication_group, aws_memorydb_cluster]
        value: "[args.parameter_group_name]"
      - {type: aws_vpn_connection, value: "[args.customer_gateway_id]"}
      - {type: aws_msk_cluster, value: "[args.configuration_info]"}
      - {type: aws_api_gateway_stage, value: "[args.deployment_id]"}
      - {type: aws_batch_job_queue, value: "[args.compute_environments, args.compute_environment_order]"}

functions:
  managed:
    summary: The managed resources of some types that a value is made from
    parameters: [value, types]
    value: referents(value)[?block == 'resource' && contains(types, type)]

  own_network:
    summary: The resources of some types, and the network modules that were not read, that a value is made from
    parameters: [value, types]
    value: >-
      referents(value)[?block == 'resource' && contains(types, type)
      || block == 'unread' && certainly(matches(module.source, '(?i)vpc|subnet|security-group|network'))]

  left_behind_by_replacement:
    summary: Whether a user still holds the old object when a replacement deletes it
    parameters: [user, target]
    value: "!plan_deletes(user) && !refers_to(user.lifecycle.replace_triggered_by, target)"

  deleted_under:
    summary: Whether a plan deletes a block while its user stays
    parameters: [target, user]
    value: plan_deletes(target) && contains(['update', 'no-op'], user.action)

  edge_functions:
    summary: The Lambda@Edge functions of a CloudFront distribution
    parameters: [distribution]
    value: "[distribution.args.default_cache_behavior, distribution.args.ordered_cache_behavior][].lambda_function_association"
