rows:
  google_alloydb_cluster: {holds: its secondary instance, argument: deletion_policy, allows: FORCE, filled: by-use, when: cluster_type, matches: SECONDARY}
  google_backup_dr_backup_vault: {holds: data sources, argument: force_delete, filled: by-use}
  google_bigquery_dataset: {holds: tables, argument: delete_contents_on_destroy, filled: by-hand, errors: 'Dataset \S+ is still in use'}
  google_bigtable_instance: {holds: backups, argument: force_destroy, filled: by-hand}
  google_chronicle_data_table: {holds: rows, argument: deletion_policy, allows: FORCE, filled: by-hand}
  google_chronicle_rule: {holds: detections and retrohunts, argument: deletion_policy, allows: FORCE, filled: by-use}
  google_compute_network:
    holds: firewall rules and endpoint groups
    errors: The network resource .* is already being used by
    recovery: The error names what is left. Delete that with gcloud, and run the destroy again.
  google_compute_subnetwork: {holds: addresses, errors: The subnetwork resource .* is already being used by}
  google_data_catalog_tag_template: {holds: tags, argument: force_delete, filled: by-use}
  google_dataform_repository: {holds: workspaces and compilation results, argument: deletion_policy, allows: FORCE, filled: by-use, errors: has nested resources}
  google_dataproc_job: {holds: a run that is still active, argument: force_delete, filled: by-use}
  google_datastream_private_connection:
    {holds: routes, argument: deletion_policy, allows: FORCE, filled: by-use, when: deletion_policy, matches: DEFAULT, errors: has nested resources}
  google_dns_managed_zone: {holds: records, argument: force_destroy, filled: by-hand, errors: containerNotEmpty}
  google_firebase_data_connect_service: {holds: schemas and connectors, argument: deletion_policy, allows: FORCE, filled: by-use}
  google_gemini_code_repository_index: {holds: repository groups, argument: force_destroy, filled: by-hand}
  google_gke_backup_backup_plan: {holds: backups, filled: by-use, when: backup_schedule}
  google_looker_instance: {holds: nested resources, argument: deletion_policy, allows: FORCE, filled: by-use, errors: has nested resources}
  google_monitoring_notification_channel: {holds: references from alert policies, argument: force_delete, filled: by-hand}
  google_netapp_backup_vault: {holds: backups}
  google_netapp_storage_pool: {holds: volumes}
  google_netapp_volume:
    - {holds: snapshots, argument: deletion_policy, allows: FORCE, filled: by-use, when: snapshot_policy.enabled}
    - {holds: snapshots, argument: deletion_policy, allows: FORCE, filled: by-hand}
  google_privateca_ca_pool: {holds: certificate authorities}
  google_privateca_certificate_authority: {holds: active certificates, argument: ignore_active_certificates_on_deletion, filled: by-use}
  google_spanner_instance: {holds: backups, argument: force_destroy, filled: by-hand}
  google_storage_bucket: {holds: objects, argument: force_destroy, filled: by-hand, errors: without .force_destroy. set to true}
  google_storage_folder: {holds: objects, argument: force_destroy, filled: by-use}
  google_storage_insights_report_config: {holds: report details, argument: force_destroy, filled: by-use}
  google_storage_managed_folder: {holds: objects, argument: force_destroy, filled: by-use}
  google_vertex_ai_endpoint: {holds: deployed models, filled: by-use}
  google_vertex_ai_feature_online_store: {holds: feature views, argument: force_destroy, filled: by-hand}
  google_vertex_ai_featurestore: {holds: entity types, argument: force_destroy, filled: by-hand}
  google_vertex_ai_reasoning_engine: {holds: sessions, argument: deletion_policy, allows: FORCE, filled: by-use, errors: contains child resources}
