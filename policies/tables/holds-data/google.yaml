# Left out, as replacing them is routine or the code restores them: instances, node pools, Dataproc clusters, objects,
# secret versions and service accounts.
rows:
  # Databases
  google_alloydb_cluster: {what: database cluster}
  google_bigquery_dataset: {what: dataset}
  google_bigquery_table: {what: table, unless: [view, materialized_view, external_data_configuration]}
  google_bigtable_instance: {what: database instance}
  google_bigtable_table: {what: table}
  google_dataproc_metastore_service: {what: metastore}
  google_discovery_engine_data_store: {what: data store}
  google_firestore_database: {what: database}
  google_healthcare_consent_store: {what: data store}
  google_healthcare_dataset: {what: dataset}
  google_healthcare_dicom_store: {what: data store}
  google_healthcare_fhir_store: {what: data store}
  google_healthcare_hl7_v2_store: {what: data store}
  google_memorystore_instance: {what: cache}
  google_oracle_database_autonomous_database: {what: database}
  google_oracle_database_cloud_vm_cluster: {what: database cluster}
  google_oracle_database_db_system: {what: database}
  google_oracle_database_exadb_vm_cluster: {what: database cluster}
  google_redis_cluster: {what: cache}
  google_redis_instance: {what: cache}
  google_spanner_database: {what: database}
  google_spanner_instance: {what: database instance}
  google_sql_database: {what: database}
  google_sql_database_instance: {what: database instance, unless: master_instance_name}
  google_vector_search_collection: {what: search index}
  google_vertex_ai_dataset: {what: dataset}
  google_vertex_ai_feature_online_store: {what: data store}
  google_vertex_ai_featurestore: {what: data store}
  google_vertex_ai_index: {what: search index}
  # Buckets, disks and backups
  google_alloydb_backup: {what: backup}
  google_backup_dr_backup_vault: {what: backup vault}
  google_compute_disk: {what: disk}
  google_compute_region_disk: {what: disk}
  google_compute_snapshot: {what: snapshot}
  google_filestore_backup: {what: backup}
  google_filestore_instance: {what: file system}
  google_filestore_snapshot: {what: snapshot}
  google_logging_folder_bucket_config: {what: log bucket}
  google_logging_organization_bucket_config: {what: log bucket}
  google_logging_project_bucket_config: {what: log bucket}
  google_lustre_instance: {what: file system}
  google_netapp_backup: {what: backup}
  google_netapp_backup_vault: {what: backup vault}
  google_netapp_volume: {what: volume}
  google_netapp_volume_snapshot: {what: snapshot}
  google_parallelstore_instance: {what: file system}
  google_storage_bucket: {what: bucket}
  # Registries
  google_artifact_registry_repository: {what: repository}
  google_secure_source_manager_instance: {what: source host}
  google_secure_source_manager_repository: {what: repository}
  google_sourcerepo_repository: {what: repository}
  # Keys and secrets
  google_kms_crypto_key: {what: key}
  google_kms_crypto_key_version: {what: key version}
  google_privateca_certificate_authority: {what: certificate authority}
  google_secret_manager_regional_secret: {what: secret}
  google_secret_manager_secret: {what: secret}
  # Queues
  google_cloud_tasks_queue: {what: queue}
  google_managed_kafka_cluster: {what: Kafka cluster}
  google_managed_kafka_topic: {what: topic}
  google_pubsub_lite_subscription: {what: subscription}
  google_pubsub_lite_topic: {what: topic}
  google_pubsub_subscription: {what: subscription}
  google_pubsub_topic: {what: topic}
  # What cannot be had back the same
  google_active_directory_domain: {what: directory}
  google_apigee_organization: {what: Apigee organization}
  google_composer_environment: {what: environment}
  google_compute_address: {what: static address}
  google_compute_global_address: {what: static address}
  google_container_aws_cluster: {what: cluster}
  google_container_azure_cluster: {what: cluster}
  google_container_cluster: {what: cluster}
  google_dns_managed_zone: {what: DNS zone}
  google_identity_platform_tenant: {what: user pool}
  google_looker_instance: {what: Looker instance}
  google_project: {what: project}
  google_vmwareengine_private_cloud: {what: private cloud}
