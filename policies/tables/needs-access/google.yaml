rows:
  google_composer_environment:
    - {needs: role, by: config.node_config.service_account, matching: composer\.worker, outcome: &agent Its own clean-up is then denied.}
    - {needs: subnetwork, by: [config.node_config.subnetwork], outcome: &subnetwork It then cannot release the shared subnetwork.}
  google_container_cluster: {needs: subnetwork, by: subnetwork, outcome: *subnetwork}
  google_dataflow_flex_template_job: &job {needs: role, by: service_account_email, matching: dataflow\.worker, when: {on_delete: drain}, outcome: The job then cannot drain.}
  google_dataflow_job: *job
  "google_compute_*":
    needs: api
    matching: ^compute\.
    outcome: &off Its delete then fails, as the API is off.
    errors: &disabled API has not been used in project .* before or it is disabled
  "google_alloydb_*": {needs: api, matching: ^alloydb\., outcome: *off, errors: *disabled}
  "google_api_gateway_*": {needs: api, matching: ^apigateway\., outcome: *off, errors: *disabled}
  "google_apigee_*": {needs: api, matching: ^apigee\., outcome: *off, errors: *disabled}
  "google_artifact_registry_*": {needs: api, matching: ^artifactregistry\., outcome: *off, errors: *disabled}
  "google_bigquery_connection*": {needs: api, matching: ^bigqueryconnection\., outcome: *off, errors: *disabled}
  "google_bigquery_data_transfer_*": {needs: api, matching: ^bigquerydatatransfer\., outcome: *off, errors: *disabled}
  "google_bigtable_*": {needs: api, matching: ^bigtableadmin\., outcome: *off, errors: *disabled}
  "google_certificate_manager_*": {needs: api, matching: ^certificatemanager\., outcome: *off, errors: *disabled}
  "google_cloud_run_*": {needs: api, matching: ^run\., outcome: *off, errors: *disabled}
  "google_cloud_scheduler_*": {needs: api, matching: ^cloudscheduler\., outcome: *off, errors: *disabled}
  "google_cloud_tasks_*": {needs: api, matching: ^cloudtasks\., outcome: *off, errors: *disabled}
  "google_cloudbuild*": {needs: api, matching: ^cloudbuild\., outcome: *off, errors: *disabled}
  "google_clouddeploy_*": {needs: api, matching: ^clouddeploy\., outcome: *off, errors: *disabled}
  "google_cloudfunctions*": {needs: api, matching: ^cloudfunctions\., outcome: *off, errors: *disabled}
  "google_composer_*": {needs: api, matching: ^composer\., outcome: *off, errors: *disabled}
  "google_container_cluster*": {needs: api, matching: ^container\., outcome: *off, errors: *disabled}
  "google_container_node_pool*": {needs: api, matching: ^container\., outcome: *off, errors: *disabled}
  "google_dataflow_*": {needs: api, matching: ^dataflow\., outcome: *off, errors: *disabled}
  "google_dataplex_*": {needs: api, matching: ^dataplex\., outcome: *off, errors: *disabled}
  "google_dataproc_cluster*": {needs: api, matching: ^dataproc\., outcome: *off, errors: *disabled}
  "google_datastream_*": {needs: api, matching: ^datastream\., outcome: *off, errors: *disabled}
  "google_dns_*": {needs: api, matching: ^dns\., outcome: *off, errors: *disabled}
  "google_eventarc_*": {needs: api, matching: ^eventarc\., outcome: *off, errors: *disabled}
  "google_filestore_*": {needs: api, matching: ^file\., outcome: *off, errors: *disabled}
  "google_firestore_*": {needs: api, matching: ^firestore\., outcome: *off, errors: *disabled}
  "google_gke_hub_*": {needs: api, matching: ^gkehub\., outcome: *off, errors: *disabled}
  "google_kms_crypto_*": {needs: api, matching: ^cloudkms\., outcome: *off, errors: *disabled}
  "google_notebooks_*": {needs: api, matching: ^notebooks\., outcome: *off, errors: *disabled}
  "google_privateca_*": {needs: api, matching: ^privateca\., outcome: *off, errors: *disabled}
  "google_pubsub_*": {needs: api, matching: ^pubsub\., outcome: *off, errors: *disabled}
  "google_redis_*": {needs: api, matching: ^redis\., outcome: *off, errors: *disabled}
  "google_secret_manager_*": {needs: api, matching: ^secretmanager\., outcome: *off, errors: *disabled}
  "google_service_networking_*": {needs: api, matching: ^servicenetworking\., outcome: *off, errors: *disabled}
  "google_sourcerepo_*": {needs: api, matching: ^sourcerepo\., outcome: *off, errors: *disabled}
  "google_spanner_*": {needs: api, matching: ^spanner\., outcome: *off, errors: *disabled}
  "google_sql_*": {needs: api, matching: ^sqladmin\., outcome: *off, errors: *disabled}
  "google_vertex_ai_*": {needs: api, matching: ^aiplatform\., outcome: *off, errors: *disabled}
  "google_vpc_access_*": {needs: api, matching: ^vpcaccess\., outcome: *off, errors: *disabled}
  "google_workflows_*": {needs: api, matching: ^workflows\., outcome: *off, errors: *disabled}
