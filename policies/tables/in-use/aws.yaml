rows:
  aws_alb_listener: {arguments: [default_action, certificate_arn]}
  aws_alb_listener_certificate: {arguments: [certificate_arn]}
  aws_alb_listener_rule: {arguments: [action]}
  aws_api_gateway_stage: {arguments: [deployment_id]}
  aws_autoscaling_group: {arguments: [launch_configuration]}
  aws_batch_job_queue: {arguments: [compute_environments, compute_environment_order]}
  aws_cloudfront_distribution: {arguments: [viewer_certificate, default_cache_behavior, ordered_cache_behavior]}
  aws_cloudfront_key_group: {arguments: [items]}
  aws_db_instance: {arguments: [parameter_group_name, option_group_name]}
  aws_docdb_cluster: {arguments: [db_cluster_parameter_group_name]}
  aws_elasticache_cluster: {arguments: [parameter_group_name]}
  aws_elasticache_replication_group: {arguments: [parameter_group_name]}
  aws_elb: {arguments: [listener]}
  aws_lb_listener: {arguments: [default_action, certificate_arn]}
  aws_lb_listener_certificate: {arguments: [certificate_arn]}
  aws_lb_listener_rule: {arguments: [action]}
  aws_memorydb_cluster: {arguments: [parameter_group_name]}
  aws_msk_cluster: {arguments: [configuration_info]}
  aws_neptune_cluster: {arguments: [neptune_cluster_parameter_group_name]}
  aws_neptune_cluster_instance: {arguments: [neptune_parameter_group_name]}
  aws_rds_cluster: {arguments: [db_cluster_parameter_group_name, db_instance_parameter_group_name]}
  aws_rds_cluster_instance: {arguments: [db_parameter_group_name]}
  aws_redshift_cluster: {arguments: [cluster_parameter_group_name]}
  aws_vpn_connection: {arguments: [customer_gateway_id]}
