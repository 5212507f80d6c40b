aws_docdb_cluster: &cluster
  cluster_identifier_prefix: [[null, alpha, {}, {cluster_identifier: null}]]
aws_neptune_cluster: *cluster
aws_s3_bucket:
  bucket_prefix: [[null, alpha, {}, {bucket: null}]]
aws_memorydb_cluster: &named
  name_prefix: [[null, alpha, {}, {name: null}]]
aws_secretsmanager_secret: *named
aws_iam_policy: *named
aws_iam_role: *named
aws_security_group: *named
aws_rds_cluster:
  <<: *cluster
  storage_type: [["", aurora-iopt1], [io1, gp3, {engine: postgres}]]
aws_dynamodb_table:
  attribute: [[[{name: id, type: S}], [{name: id, type: N}]]]
  global_secondary_index:
    - [0, [{name: index, hash_key: id, projection_type: ALL}]]
    - [[{name: index, hash_key: id, projection_type: ALL}], [{name: index, hash_key: id, projection_type: KEYS_ONLY}]]
  hash_key: [[id, at, &two {attribute: [{name: id, type: S}, {name: at, type: S}], global_secondary_index: [{name: index, hash_key: id, range_key: at, projection_type: ALL}]}]]
  range_key: [[null, at, *two], [id, at, *two]]
  local_secondary_index:
    - [0, [{name: local, range_key: at, projection_type: ALL}], *two]
    - [[{name: local, range_key: at, projection_type: ALL}], [{name: local, range_key: at, projection_type: KEYS_ONLY}], *two]
aws_elasticache_cluster:
  engine_version: &versions [["7.0", "7.1"], ["7.1", "7.0"], ["7.0", 6.x], [5.0.6, 6.x]]
  node_type: [[cache.t3.micro, cache.t3.small], [cache.t3.micro, cache.t3.small, {engine: memcached}]]
aws_elasticache_replication_group:
  engine_version: *versions
  at_rest_encryption_enabled: [[null, "true"], [null, "false"], ["true", "false", {engine: valkey}]]
  port: [[null, 6379], [null, 6380], [6380, 6381]]
aws_elasticache_serverless_cache:
  engine: [[redis, valkey], [redis, memcached], [memcached, valkey]]
aws_opensearch_domain:
  encrypt_at_rest.enabled: &encryption [[true, false, &new {engine_version: OpenSearch_2.11}], [false, true, *new]]
  node_to_node_encryption.enabled: *encryption
  engine_version:
    - [OpenSearch_2.11, OpenSearch_2.13]
    - [OpenSearch_2.11, OpenSearch_2.9]
    - [Elasticsearch_7.10, OpenSearch_2.13]
    - [OpenSearch_1.3, Elasticsearch_7.10]
aws_elasticsearch_domain:
  encrypt_at_rest.enabled: &old_encryption [[true, false, &old {elasticsearch_version: "7.9"}], [false, true, *old]]
  node_to_node_encryption.enabled: *old_encryption
  elasticsearch_version: [["7.9", "7.10"], ["7.10", "7.9"]]
aws_redshift_cluster:
  availability_zone: [[us-east-1a, us-east-1b, {availability_zone_relocation_enabled: true}]]
aws_fsx_lustre_file_system:
  file_system_type_version: [["2.12", "2.15"], ["2.15", "2.12"]]
  storage_capacity: [[1200, 2400], [1200, 2400, &grows {deployment_type: SCRATCH_2}], [2400, 1200, *grows]]
aws_sqs_queue:
  <<: *named
  content_based_deduplication: [[false, true, &fifo {name: alpha.fifo, fifo_queue: true}]]
aws_msk_cluster:
  kafka_version: [[3.5.1, 3.7.x], [3.6.0, 3.5.1]]
aws_eks_cluster:
  access_config.bootstrap_cluster_creator_admin_permissions: [[true, false], [null, true], [false, null]]
aws_instance:
  user_data: [[a, b], [a, b, &rebuilt {user_data_replace_on_change: true}]]
  user_data_base64: [[YQ==, Yg==], [YQ==, Yg==, *rebuilt]]
aws_lb:
  security_groups: [[null, [a]], [null, [a], &network {load_balancer_type: network}], [[a], [b], *network]]
  subnets: [[[a, b], [a]], [[a, b], [a], *network], [[a], [a, b], *network]]
aws_lb_listener:
  default_action: [[[&forward {type: forward, target_group_arn: "arn:aws:iam::123456789012:role/a"}], [{<<: *forward, order: 1}, {<<: *forward, order: 2}]]]
aws_lb_listener_rule:
  action: [[[*forward], [{<<: *forward, order: 1}, {<<: *forward, order: 2}], {condition.host_header.values: [a.test]}]]
aws_ecs_service:
  capacity_provider_strategy: [[[{capacity_provider: a}], [{capacity_provider: b}], {force_new_deployment: true}]]
aws_sns_topic:
  archive_policy: [[null, '{"MessageRetentionPeriod": 30}', &topic {name: alpha.fifo, fifo_topic: true}]]
  content_based_deduplication: [[false, true, *topic]]
  fifo_throughput_scope: [[Topic, MessageGroup, *topic]]
