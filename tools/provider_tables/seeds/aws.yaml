# Valid configurations of common types. An argument has one value or several to try, or null for one of the tool's own.
# With a `?` it is not part of the configuration, and only has its values here.
aws_acm_certificate: {domain_name: [alpha.example.test, bravo.example.test], validation_method: [DNS, EMAIL]}
aws_autoscaling_group: {name: null, min_size: [1, 2], max_size: [4, 8], launch_template.name: null}
aws_backup_vault:
aws_cloudwatch_event_rule: {name: null, schedule_expression: [rate(1 hour), rate(1 day)]}
aws_cloudwatch_log_group: {name: null}
aws_cognito_user_pool:
aws_db_instance:
  identifier: null
  engine: [postgres, mysql]
  instance_class: [db.t3.micro, db.m6g.large]
  allocated_storage: [20, 50, 100]
  username: null
  engine_version?: ["15.4", "16.1"]
  storage_type?: [gp2, gp3, io1]
aws_db_parameter_group: {name: null, family: [postgres15, postgres16]}
aws_db_subnet_group: {name: null}
aws_docdb_cluster: {cluster_identifier: null, master_username: null}
aws_dynamodb_table:
  billing_mode: [PAY_PER_REQUEST]
  hash_key: [id]
  attribute.name: [id]
  attribute.type: [S, N]
aws_ebs_volume: {availability_zone: [us-east-1a, us-east-1b], size: [20, 50, 100], "type?": [gp3, gp2, st1]}
aws_ecr_repository:
aws_ecs_cluster:
aws_ecs_service: {cluster: null, task_definition: null}
aws_ecs_task_definition:
  container_definitions: ['[{"name":"alpha","image":"alpha"}]', '[{"name":"alpha","image":"bravo"}]']
aws_efs_file_system:
aws_eip: {domain: [vpc, standard]}
aws_eks_cluster: {version: ["1.30", "1.31"], "encryption_config.resources?": [secrets]}
aws_eks_node_group: {node_group_name: null, instance_types: [t3.large, m5.large]}
aws_elasticache_cluster:
  engine: [redis, memcached]
  node_type: [cache.t3.micro, cache.m6g.large]
  num_cache_nodes: [1]
  engine_version?: ["6.2", "7.0", "7.1"]
aws_elasticache_replication_group:
  engine: [redis, valkey]
  node_type: [cache.t3.micro, cache.m6g.large]
  engine_version?: ["6.2", "7.0", "7.1"]
  at_rest_encryption_enabled?: ["true", "false"]
aws_elasticache_serverless_cache: {engine: [redis, valkey, memcached], "major_engine_version?": ["7", "8"]}
aws_elasticsearch_domain: {"elasticsearch_version?": ["7.9", "7.10"]}
aws_fsx_lustre_file_system: {storage_capacity: [1200, 2400, 4800]}
aws_iam_policy: {name: null}
aws_iam_role: {name: null}
aws_iam_role_policy_attachment:
aws_iam_user:
aws_instance: {ami: [ami-alpha, ami-bravo], instance_type: [t3.micro, t3.large]}
aws_kinesis_stream: {shard_count: [1, 2]}
aws_kms_key:
aws_lambda_function: {function_name: [alpha, bravo], filename: null, handler: null, runtime: [python3.12, python3.13]}
aws_launch_template: {name: null}
aws_lb: {name: null, subnets: null}
aws_lb_listener: {port: [80, 8080], default_action.type: [forward], default_action.target_group_arn: null}
aws_lb_target_group: {name: null, port: [80, 8080], protocol: [HTTP, HTTPS], vpc_id: null}
aws_lightsail_instance: {availability_zone: [us-east-1a, us-east-1b]}
aws_memorydb_cluster: {name: null}
aws_mq_broker: {engine_type: [ActiveMQ, RabbitMQ], user.password: [alpha-password, bravo-password]}
aws_msk_cluster: {kafka_version: [3.5.1, 3.6.0, 3.7.x]}
aws_nat_gateway: {subnet_id: null}
aws_neptune_cluster: {cluster_identifier: null}
aws_opensearch_domain: {"engine_version?": [OpenSearch_2.11, OpenSearch_2.13]}
aws_rds_cluster:
  cluster_identifier: null
  engine: [aurora-postgresql, aurora-mysql]
  master_username: null
  engine_version?: ["15.4", "16.1"]
aws_rds_cluster_instance: {identifier: null, engine: [aurora-postgresql, aurora-mysql]}
aws_redshift_cluster: {master_username: null}
aws_route53_record: {type: [A, TXT], ttl: [60, 300], records: [10.0.0.1, 10.0.0.2]}
aws_route53_zone:
aws_s3_bucket: {bucket: null}
aws_secretsmanager_secret: {name: null}
aws_security_group: {name: null, vpc_id: null}
aws_security_group_rule: {protocol: [tcp, udp], cidr_blocks: null}
aws_sfn_state_machine: {name: null}
aws_sns_topic: {name: null}
aws_sqs_queue: {name: null}
aws_ssm_parameter: {type: [String, SecureString, StringList], value: null}
aws_subnet: {cidr_block: null}
aws_vpc: {cidr_block: null}
aws_vpc_ipam: {operating_regions.region_name: [us-east-1]}
aws_wafv2_web_acl: {name: null, default_action.allow: null}
