rows:
  aws_autoscaling_group:
    - {argument: launch_configuration, type: aws_launch_configuration}
    - {argument: placement_group, type: aws_placement_group}
  aws_db_instance:
    - {argument: db_subnet_group_name, type: aws_db_subnet_group}
    - {argument: parameter_group_name, type: aws_db_parameter_group}
    - {argument: option_group_name, type: aws_db_option_group}
  aws_docdb_cluster:
    - {argument: db_subnet_group_name, type: aws_docdb_subnet_group}
    - {argument: db_cluster_parameter_group_name, type: aws_docdb_cluster_parameter_group}
  aws_ecs_service: {argument: cluster, type: aws_ecs_cluster}
  aws_eks_fargate_profile: {argument: cluster_name, type: aws_eks_cluster}
  aws_eks_node_group: {argument: cluster_name, type: aws_eks_cluster}
  aws_elasticache_cluster: &cache
    - {argument: subnet_group_name, type: aws_elasticache_subnet_group}
    - {argument: parameter_group_name, type: aws_elasticache_parameter_group}
  aws_elasticache_replication_group: *cache
  aws_instance:
    - {argument: placement_group, type: aws_placement_group}
    - {argument: security_groups, type: aws_security_group}
  aws_memorydb_cluster:
    - {argument: subnet_group_name, type: aws_memorydb_subnet_group}
    - {argument: parameter_group_name, type: aws_memorydb_parameter_group}
  aws_neptune_cluster:
    - {argument: neptune_subnet_group_name, type: aws_neptune_subnet_group}
    - {argument: neptune_cluster_parameter_group_name, type: aws_neptune_cluster_parameter_group}
  aws_rds_cluster:
    - {argument: db_subnet_group_name, type: aws_db_subnet_group}
    - {argument: db_cluster_parameter_group_name, type: aws_rds_cluster_parameter_group}
  aws_rds_cluster_instance:
    - {argument: db_subnet_group_name, type: aws_db_subnet_group}
    - {argument: db_parameter_group_name, type: aws_db_parameter_group}
  aws_redshift_cluster:
    - {argument: cluster_subnet_group_name, type: aws_redshift_subnet_group}
    - {argument: cluster_parameter_group_name, type: aws_redshift_parameter_group}
