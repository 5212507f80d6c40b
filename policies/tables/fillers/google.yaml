rows:
  google_bigquery_job:
    - {container: google_bigquery_dataset, by: query.destination_table.dataset_id, leaves: the tables that it creates}
    - {container: google_bigquery_dataset, by: load.destination_table.dataset_id, leaves: the tables that it creates}
    - {container: google_storage_bucket, by: extract.destination_uris, leaves: its extract}
  google_bigtable_table: {container: google_bigtable_instance, by: instance_name, when: automated_backup_policy, leaves: backups}
  google_cloudbuild_trigger: {container: google_storage_bucket, by: build.logs_bucket, leaves: logs}
  google_clouddeploy_target: {container: google_storage_bucket, by: execution_configs.artifact_storage, leaves: release artifacts}
  google_composer_environment: {container: google_storage_bucket, by: storage_config.bucket, leaves: its DAGs and logs}
  google_compute_instance_group_manager:
    {container: google_compute_subnetwork, by: version.instance_template, through: network_interface.subnetwork, when: stateful_internal_ip.delete_rule, matches: NEVER, leaves: stateful addresses}
  google_compute_region_instance_group_manager:
    {container: google_compute_subnetwork, by: version.instance_template, through: network_interface.subnetwork, when: stateful_internal_ip.delete_rule, matches: NEVER, leaves: stateful addresses}
  google_container_cluster:
    {container: google_compute_network, by: network, leaves: the firewall rules and endpoint groups of its Services, sometimes: true}
  google_dataflow_flex_template_job:
    - {container: google_storage_bucket, by: temp_location, leaves: temporary files}
    - {container: google_storage_bucket, by: staging_location, leaves: staged files}
  google_dataflow_job: {container: google_storage_bucket, by: temp_gcs_location, leaves: temporary files}
  google_dataproc_cluster:
    - {container: google_storage_bucket, by: cluster_config.staging_bucket, leaves: staged files}
    - {container: google_storage_bucket, by: cluster_config.temp_bucket, leaves: temporary files}
  google_datastream_connection_profile: {container: google_storage_bucket, by: gcs_profile.bucket, leaves: the stream}
  google_netapp_volume: {container: google_netapp_backup_vault, by: backup_config.backup_vault, when: backup_config.scheduled_backup_enabled, leaves: backups}
  google_netapp_volume_replication:
    {container: google_netapp_storage_pool, by: destination_volume_parameters.storage_pool, leaves: its destination volume, argument: delete_destination_volume}
  google_network_services_gateway:
    {container: google_compute_network, by: network, when: type, matches: SECURE_WEB_GATEWAY, leaves: a router, argument: delete_swg_autogen_router_on_destroy}
  google_privateca_certificate_authority:
    {container: google_privateca_ca_pool, by: pool, leaves: itself for a grace period of 30 days, argument: skip_grace_period}
  google_project_usage_export_bucket: {container: google_storage_bucket, by: bucket_name, leaves: usage reports}
  google_pubsub_subscription: {container: google_storage_bucket, by: cloud_storage_config.bucket, leaves: messages}
  google_spanner_backup_schedule: {container: google_spanner_instance, by: instance, leaves: backups}
  google_storage_insights_report_config: {container: google_storage_bucket, by: object_metadata_report_options.storage_destination_options.bucket, leaves: reports}
  google_storage_transfer_job: {container: google_storage_bucket, by: transfer_spec.gcs_data_sink.bucket_name, leaves: what it copies}
