rows:
  "google_*":
    - {argument: deletion_protection}
    - {argument: deletion_protection, refuses: PROTECTED, allows: UNPROTECTED}
    - {argument: deletion_protection_enabled}
  google_active_directory_domain: {argument: deletion_protection, by_default: ">= 6.0.0"}
  google_alloydb_cluster: {argument: deletion_protection, by_default: ">= 7.0.0"}
  google_bigquery_table: {argument: deletion_protection, by_default: ">= 3.58.0"}
  google_bigtable_instance: {argument: deletion_protection, by_default: ">= 3.22.0"}
  google_chronicle_environment: {argument: deletion_protection, by_default: ">= 0"}
  google_cloud_run_v2_job: {argument: deletion_protection, by_default: ">= 6.0.0", nature: accident}
  google_cloud_run_v2_service: {argument: deletion_protection, by_default: ">= 6.0.0", nature: accident}
  google_cloud_run_v2_worker_pool: {argument: deletion_protection, by_default: ">= 0", nature: accident}
  google_compute_storage_pool: {argument: deletion_protection, by_default: ">= 0"}
  google_container_cluster: {argument: deletion_protection, by_default: ">= 5.0.0"}
  google_firestore_database: {argument: delete_protection_state, refuses: DELETE_PROTECTION_ENABLED, allows: DELETE_PROTECTION_DISABLED}
  google_folder: {argument: deletion_protection, by_default: ">= 6.0.0"}
  google_memorystore_instance: {argument: deletion_protection_enabled, by_default: ">= 0"}
  google_oracle_database_autonomous_database: {argument: deletion_protection, by_default: ">= 6.13.0"}
  google_oracle_database_cloud_exadata_infrastructure: {argument: deletion_protection, by_default: ">= 6.13.0"}
  google_oracle_database_cloud_vm_cluster: {argument: deletion_protection, by_default: ">= 6.13.0"}
  google_oracle_database_db_system: {argument: deletion_protection, by_default: ">= 0"}
  google_oracle_database_exadb_vm_cluster: {argument: deletion_protection, by_default: ">= 0"}
  google_oracle_database_exascale_db_storage_vault: {argument: deletion_protection, by_default: ">= 0"}
  google_oracle_database_goldengate_connection: {argument: deletion_protection, by_default: ">= 0", nature: accident}
  google_oracle_database_goldengate_connection_assignment: {argument: deletion_protection, by_default: ">= 0", nature: accident}
  google_oracle_database_odb_network: {argument: deletion_protection, by_default: ">= 0", nature: accident}
  google_oracle_database_odb_subnet: {argument: deletion_protection, by_default: ">= 0", nature: accident}
  google_privateca_certificate_authority: {argument: deletion_protection, by_default: ">= 4.20.0"}
  google_redis_cluster: {argument: deletion_protection_enabled, by_default: ">= 6.0.0"}
  google_spanner_database:
    - {argument: deletion_protection, by_default: ">= 3.45.0"}
    - {argument: enable_drop_protection}
  google_sql_database_instance:
    - {argument: deletion_protection, by_default: ">= 3.44.0"}
    - {argument: settings.deletion_protection_enabled}
  google_storage_batch_operations_job: {argument: delete_protection, by_default: ">= 0", nature: accident}
  google_storage_bucket_object:
    - {argument: temporary_hold}
    - {argument: event_based_hold}
  google_workbench_instance: {argument: enable_deletion_protection}
  google_workflows_workflow: {argument: deletion_protection, by_default: ">= 6.11.0", nature: accident}
