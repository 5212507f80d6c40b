# Left out, as replacing them is routine or the code restores them: instances, log groups, parameters, topics, ECS and
# EMR clusters, the instances of a database cluster, and catalog entries.
rows:
  # Databases
  aws_cloudfront_key_value_store: {what: data store}
  aws_cloudsearch_domain: {what: search domain}
  aws_cloudtrail_event_data_store: {what: data store}
  aws_customerprofiles_domain: {what: data store}
  aws_db_instance: {what: database, unless: replicate_source_db}
  aws_docdb_cluster: {what: database cluster}
  aws_docdbelastic_cluster: {what: database cluster}
  aws_dsql_cluster: {what: database cluster}
  aws_dynamodb_table: {what: table}
  aws_elasticache_cluster: {what: cache, unless: replication_group_id}
  aws_elasticache_replication_group: {what: cache}
  aws_elasticache_serverless_cache: {what: cache}
  aws_elasticsearch_domain: {what: search domain}
  aws_finspace_kx_database: {what: database}
  aws_kendra_index: {what: search index}
  aws_keyspaces_keyspace: {what: database}
  aws_keyspaces_table: {what: table}
  aws_lightsail_database: {what: database}
  aws_memorydb_cluster: {what: database cluster}
  aws_memorydb_multi_region_cluster: {what: database cluster}
  aws_neptune_cluster: {what: database cluster}
  aws_neptunegraph_graph: {what: database}
  aws_odb_cloud_autonomous_vm_cluster: {what: database cluster}
  aws_odb_cloud_vm_cluster: {what: database cluster}
  aws_opensearch_domain: {what: search domain}
  aws_opensearchserverless_collection: {what: search index}
  aws_prometheus_workspace: {what: data store}
  aws_qldb_ledger: {what: database}
  aws_rds_cluster: {what: database cluster}
  aws_redshift_cluster: {what: database cluster}
  aws_redshiftserverless_namespace: {what: database}
  aws_s3tables_table: {what: table}
  aws_s3vectors_index: {what: search index}
  aws_sagemaker_feature_group: {what: data store}
  aws_timestreaminfluxdb_db_cluster: {what: database cluster}
  aws_timestreaminfluxdb_db_instance: {what: database}
  aws_timestreamwrite_database: {what: database}
  aws_timestreamwrite_table: {what: table}
  # Buckets, disks and backups
  aws_backup_logically_air_gapped_vault: {what: backup vault}
  aws_backup_vault: {what: backup vault}
  aws_cloudwatch_event_archive: {what: archive}
  aws_db_cluster_snapshot: {what: snapshot}
  aws_db_snapshot: {what: snapshot}
  aws_docdb_cluster_snapshot: {what: snapshot}
  aws_ebs_snapshot: {what: snapshot}
  aws_ebs_volume: {what: volume}
  aws_efs_file_system: {what: file system}
  aws_fsx_backup: {what: backup}
  aws_fsx_lustre_file_system: {what: file system}
  aws_fsx_ontap_file_system: {what: file system}
  aws_fsx_ontap_volume: {what: volume}
  aws_fsx_openzfs_file_system: {what: file system}
  aws_fsx_openzfs_snapshot: {what: snapshot}
  aws_fsx_openzfs_volume: {what: volume}
  aws_fsx_windows_file_system: {what: file system}
  aws_glacier_vault: {what: backup vault}
  aws_lightsail_bucket: {what: bucket}
  aws_lightsail_disk: {what: disk}
  aws_memorydb_snapshot: {what: snapshot}
  aws_neptune_cluster_snapshot: {what: snapshot}
  aws_redshift_cluster_snapshot: {what: snapshot}
  aws_redshiftserverless_snapshot: {what: snapshot}
  aws_s3_bucket: {what: bucket}
  aws_s3_directory_bucket: {what: bucket}
  aws_s3control_bucket: {what: bucket}
  aws_s3tables_table_bucket: {what: bucket}
  aws_s3vectors_vector_bucket: {what: bucket}
  aws_storagegateway_cached_iscsi_volume: {what: volume}
  aws_storagegateway_stored_iscsi_volume: {what: volume}
  aws_workspaces_workspace: {what: desktop}
  # Registries
  aws_codeartifact_domain: {what: registry}
  aws_codeartifact_repository: {what: repository}
  aws_codecatalyst_source_repository: {what: repository}
  aws_codecommit_repository: {what: repository}
  aws_ecr_repository: {what: repository}
  aws_ecrpublic_repository: {what: repository}
  aws_glue_registry: {what: registry}
  aws_sagemaker_model_package_group: {what: registry}
  # Keys and secrets
  aws_acmpca_certificate_authority: {what: certificate authority}
  aws_cloudhsm_v2_cluster: {what: HSM cluster}
  aws_kms_external_key: {what: key}
  aws_kms_key: {what: key}
  aws_kms_replica_external_key: {what: key}
  aws_kms_replica_key: {what: key}
  aws_paymentcryptography_key: {what: key}
  aws_secretsmanager_secret: {what: secret}
  # Queues
  aws_kinesis_stream: {what: stream}
  aws_kinesis_video_stream: {what: stream}
  aws_mq_broker: {what: broker}
  aws_msk_cluster: {what: Kafka cluster}
  aws_msk_serverless_cluster: {what: Kafka cluster}
  aws_msk_topic: {what: topic}
  aws_sqs_queue: {what: queue}
  # What cannot be had back the same
  aws_cognito_identity_pool: {what: identity pool}
  aws_cognito_user_pool: {what: user pool}
  aws_connect_instance: {what: contact center}
  aws_connect_phone_number: {what: phone number}
  aws_directory_service_directory: {what: directory}
  aws_eip: {what: static address}
  aws_eks_cluster: {what: cluster}
  aws_globalaccelerator_accelerator: {what: static address}
  aws_globalaccelerator_custom_routing_accelerator: {what: static address}
  aws_grafana_workspace: {what: workspace}
  aws_lightsail_domain: {what: DNS zone}
  aws_lightsail_static_ip: {what: static address}
  aws_organizations_account: {what: account}
  aws_organizations_organization: {what: organization}
  aws_pinpointsmsvoicev2_phone_number: {what: phone number}
  aws_route53_delegation_set: {what: set of name servers}
  aws_route53_zone: {what: DNS zone}
  aws_route53domains_domain: {what: domain}
