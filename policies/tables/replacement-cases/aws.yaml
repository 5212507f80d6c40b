# Each row has its edits in tests/lab/replacement_cases/. A `default` is what the service's documentation gives.
rows:
  # Databases
  aws_db_instance:
    - {argument: backup_target, default: region}
    - {argument: db_name, default: "", unless: &copied [snapshot_identifier, replicate_source_db, restore_to_point_in_time]}
    - {argument: kms_key_id, default: "", unless: *copied}
    - {argument: snapshot_identifier, default: ""}
  aws_rds_cluster:
    - {argument: cluster_identifier_prefix, default: ""}
    - argument: database_name
      default: ""
      unless: &restored [snapshot_identifier, restore_to_point_in_time, global_cluster_identifier, replication_source_identifier]
    - {argument: db_subnet_group_name, default: default}
    - {argument: kms_key_id, default: "", unless: *restored}
    - {argument: storage_encrypted, default: false, unless: *restored}
    - {argument: storage_type, when: "!starts_with(after.engine, 'aurora') && old && new"}
  aws_docdb_cluster:
    - {argument: cluster_identifier_prefix, default: ""}
    - {argument: db_subnet_group_name, default: default}
    - {argument: kms_key_id, default: "", unless: snapshot_identifier}
  aws_neptune_cluster:
    - {argument: cluster_identifier_prefix, default: ""}
    - {argument: kms_key_arn, default: "", unless: snapshot_identifier}
    - {argument: neptune_subnet_group_name, default: default}
  aws_redshift_cluster:
    - {argument: availability_zone, in_place: any}
    - {argument: cluster_subnet_group_name, default: default}
  aws_dynamodb_table:
    - {argument: attribute, in_place: any}
    - {argument: global_secondary_index, in_place: any}
    - {argument: hash_key, in_place: []}
    - argument: local_secondary_index
      when: length(old) != length(new) || old[?!contains(new[*].name, name)]
    - {argument: range_key, in_place: []}
  aws_elasticache_cluster:
    - &downgraded_cache
      argument: engine_version
      when: >-
        old && version_certainly(
          if(ends_with(new, 'x'), concat(capture(new, '\d+'), '.999'), new), concat('< ', capture(old, '\d+(?:\.\d+)*')))
    - &ipv4 {argument: network_type, default: ipv4}
    - {argument: node_type, when: "after.engine == 'memcached'"}
    - &default_subnets {argument: subnet_group_name, default: default}
    - {argument: transit_encryption_enabled, default: false}
  aws_elasticache_replication_group:
    - argument: at_rest_encryption_enabled  # Valkey has it unasked
      default: "false"
      when: before.engine != 'valkey' || is_set(before.at_rest_encryption_enabled)
    - {argument: data_tiering_enabled, default: false}
    - *downgraded_cache
    - *ipv4
    - {argument: port, default: 6379}
    - *default_subnets
  aws_elasticache_serverless_cache:
    - {argument: engine, when: "old == 'memcached' || new == 'memcached'"}
  aws_memorydb_cluster:
    - &no_prefix {argument: name_prefix, default: ""}
    - *ipv4
    - {argument: port, default: 6379}
    - *default_subnets
  aws_opensearch_domain:
    - &switched_off {argument: encrypt_at_rest.enabled, when: "old && !new"}
    - {<<: *switched_off, argument: node_to_node_encryption.enabled}
    # The provider asks AWS for the upgrades that it offers, and replaces for any other version.
    - argument: engine_version
      when: >-
        old && if(capture(old, '\D+') == capture(new, '\D+'),
                  version_certainly(capture(new, '[\d.]+'), concat('< ', capture(old, '[\d.]+'))),
                  starts_with(new, 'Elasticsearch'))
  aws_elasticsearch_domain:
    - *switched_off
    - {<<: *switched_off, argument: node_to_node_encryption.enabled}
    - {argument: elasticsearch_version, when: "version_certainly(new, concat('< ', old))"}

  # Buckets, disks and backups
  aws_s3_bucket:
    - {argument: bucket_namespace, default: global}
    - {argument: bucket_prefix, default: ""}
    - {argument: object_lock_enabled, default: false}
  aws_ebs_volume:
    - {argument: encrypted, default: false, unless: snapshot_id}
    - {argument: kms_key_id, default: "", unless: snapshot_id}
    - {argument: snapshot_id, default: ""}
  aws_efs_file_system:
    - {argument: availability_zone_name, default: ""}
    - {argument: encrypted, default: false}
    - {argument: kms_key_id, default: ""}
    - {argument: performance_mode, default: generalPurpose}
  aws_fsx_lustre_file_system:
    - {argument: file_system_type_version, when: "old && version_certainly(new, concat('< ', old))"}
    - {argument: storage_capacity, when: "new < old || not_null(after.deployment_type, 'SCRATCH_1') == 'SCRATCH_1'"}
  aws_backup_vault: {argument: kms_key_arn, default: ""}
  aws_ecr_repository: {argument: encryption_configuration.kms_key, default: ""}

  # Keys, secrets and queues
  aws_kms_key: {argument: multi_region, default: false}
  aws_secretsmanager_secret: *no_prefix
  aws_sqs_queue:
    - {argument: content_based_deduplication, in_place: any}
    - *no_prefix
  aws_msk_cluster:
    - {argument: encryption_info.encryption_at_rest_kms_key_arn, default: ""}
    - argument: kafka_version
      when: version_certainly(capture(new, '\d+(?:\.\d+){0,2}'), concat('< ', capture(old, '\d+(?:\.\d+){0,2}')))

  # What cannot be had back the same
  aws_eks_cluster:
    # The API has true for a cluster that was made without the block.
    - {argument: access_config.bootstrap_cluster_creator_admin_permissions, when: "before.access_config && old != new"}
    - {argument: kubernetes_network_config.ip_family, default: ipv4}
  aws_eip:
    - {argument: domain, default: vpc}
    - {argument: public_ipv4_pool, default: amazon}
  aws_cognito_user_pool: {argument: username_configuration.case_sensitive, default: true}

  # Common types that hold no data
  aws_instance:
    - &rebuilt {argument: user_data, when: after.user_data_replace_on_change}
    - {<<: *rebuilt, argument: user_data_base64}
    - {argument: key_name, default: ""}
    - {argument: root_block_device.encrypted, default: false}
    - {argument: tenancy, default: default}
  aws_lb:
    - {argument: internal, default: false}
    - {argument: security_groups, when: "after.load_balancer_type == 'network' && is_set(old) != is_set(new)"}
    - {argument: subnets, when: "after.load_balancer_type == 'network' && length(new) < length(old)"}
  aws_lb_listener: {argument: default_action, in_place: any}
  aws_lb_listener_rule: {argument: action, in_place: any}
  aws_ecs_service: {argument: capacity_provider_strategy, in_place: any}
  aws_eks_node_group: {argument: capacity_type, default: ON_DEMAND}
  aws_iam_policy: *no_prefix
  aws_iam_role: *no_prefix
  aws_security_group: *no_prefix
  aws_sns_topic:
    - {argument: archive_policy, in_place: any}
    - {argument: content_based_deduplication, in_place: any}
    - {argument: fifo_throughput_scope, in_place: any}
