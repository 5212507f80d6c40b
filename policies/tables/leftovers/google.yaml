rows:
  google_app_engine_application: &exists
    leaves: it in the project for good, so the next apply fails
    nature: accident
    remedy: Keep it in a stack that stays, or make a new project each time.
    recovery: Import it, and apply again.
  google_iap_brand:
    leaves: it in the project for good, so the next apply fails
    nature: accident
    remedy: Keep it in a stack that stays, or make a new project each time.
    errors: "Error creating Brand: googleapi: Error 409: Requested entity already exists"
    recovery: Import it, and apply again.
  google_identity_platform_config: *exists
  google_kms_ekm_connection: *exists
  google_kms_key_handle: *exists
  google_apihub_api_hub_instance: *exists
  google_bigquery_job:
    {argument: job_id, leaves: "the job, whose id cannot be used again", remedy: Give job_id a random suffix.}
  google_clouddomains_registration: {leaves: the domain registered, remedy: Keep it in a stack that stays., billed: true}
  google_compute_region_commitment: {leaves: "the commitment, which is billed until its term ends", remedy: Keep it in a stack that stays., billed: true}
  google_composer_environment:
    {unless: storage_config, leaves: the bucket that Composer made for it, remedy: "Declare a bucket, and name it in storage_config.", billed: true}
  google_dataproc_cluster:
    unless: [cluster_config.staging_bucket, virtual_cluster_config.staging_bucket]
    leaves: the staging and temp buckets that Dataproc made
    remedy: Declare buckets, and name them as staging_bucket and temp_bucket.
  google_billing_subaccount: {unless: deletion_policy, leaves: the subaccount open, remedy: Close it by hand.}
  google_scc_source: &source {leaves: the source in the organisation, remedy: Keep it in a stack that stays.}
  google_scc_v2_organization_source: *source
  # Settings
  google_app_engine_service_network_settings: {}
  google_app_engine_service_split_traffic: {within: service}
  google_cloud_quotas_quota_preference: {within: parent}
  google_compute_network_peering_routes_config: {within: [network, peering]}
  google_compute_snapshot_settings: {}
  google_eventarc_google_channel_config: {}
  google_kms_autokey_config: {within: folder}
  google_logging_folder_settings: {within: folder}
  google_logging_organization_settings: {}
  google_model_armor_floorsetting: {within: parent}
  google_service_networking_vpc_service_controls: {within: network}
