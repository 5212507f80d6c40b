rows:
  # Databases
  oci_database_autonomous_container_database: {what: database}
  oci_database_autonomous_database: {what: database}
  oci_database_cloud_vm_cluster: {what: database cluster}
  oci_database_database: {what: database}
  oci_database_db_system: {what: database system}
  oci_database_exadb_vm_cluster: {what: database cluster}
  oci_database_pluggable_database: {what: database}
  oci_database_vm_cluster: {what: database cluster}
  oci_mysql_mysql_db_system: {what: database system}
  oci_nosql_table: {what: table}
  oci_opensearch_opensearch_cluster: {what: search cluster}
  oci_psql_db_system: {what: database system}
  oci_redis_redis_cluster: {what: cache}
  # Buckets, disks and backups
  oci_core_boot_volume: {what: volume}
  oci_core_boot_volume_backup: {what: backup}
  oci_core_volume: {what: volume}
  oci_core_volume_backup: {what: backup}
  oci_core_volume_group_backup: {what: backup}
  oci_database_autonomous_database_backup: {what: backup}
  oci_database_backup: {what: backup}
  oci_file_storage_file_system: {what: file system}
  oci_lustre_file_storage_lustre_file_system: {what: file system}
  oci_mysql_mysql_backup: {what: backup}
  oci_objectstorage_bucket: {what: bucket}
  oci_psql_backup: {what: backup}
  # Registries
  oci_artifacts_container_repository: {what: repository}
  oci_artifacts_repository: {what: repository}
  oci_devops_repository: {what: repository}
  # Keys and secrets
  oci_certificates_management_certificate_authority: {what: certificate authority}
  oci_kms_key: {what: key}
  oci_kms_vault: {what: vault}
  oci_vault_secret: {what: secret}
  # Queues
  oci_managed_kafka_kafka_cluster: {what: Kafka cluster}
  oci_queue_queue: {what: queue}
  oci_streaming_stream: {what: stream}
  # What cannot be had back the same
  oci_containerengine_cluster: {what: cluster}
  oci_core_public_ip: {what: static address}
  oci_dns_zone: {what: DNS zone}
  oci_identity_domain: {what: identity domain}
