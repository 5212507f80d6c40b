rows:
  google_apikeys_key: {name: name, held: for 30 days}
  google_cloud_tasks_queue: {name: name, held: for up to 3 days, errors: "a queue with this name existed (too )?recently"}
  google_endpoints_service:
    name: service_name
    held: for 30 days
    recovery: Run `gcloud endpoints services undelete`, and apply again.
  google_firebase_database_instance: {name: instance_id, held: for good, global: true}
  google_iam_oauth_client: {name: oauth_client_id, held: for 30 days}
  google_iam_workforce_pool_provider: {name: provider_id, held: for 30 days, within: workforce_pool_id}
  google_iam_workload_identity_pool_managed_identity:
    {name: workload_identity_pool_managed_identity_id, held: for 30 days, within: workload_identity_pool_id}
  google_iam_workload_identity_pool_namespace:
    {name: workload_identity_pool_namespace_id, held: for 30 days, within: workload_identity_pool_id}
  google_kms_crypto_key: {name: name, held: for as long as its key ring exists, within: key_ring}
  google_logging_project_bucket_config: {name: bucket_id, argument: bucket_id, pattern: "^[^_]", held: for 7 days}
  # Within 7 days the provider restores a deleted role.
  google_organization_iam_custom_role: &role
    name: role_id
    held: from day 7 to day 37 after the delete
    errors: You can't create a role.*which has been marked for deletion
  google_project_iam_custom_role: *role
  google_privateca_ca_pool: {name: name, held: for good}
  google_project: {name: project_id, held: for good, global: true}
  # Cloud SQL has since stopped holding names, so only a stack on a provider of that time is told.
  google_sql_database_instance:
    name: name
    held: for up to a week
    versions: < 4.0.0
    errors: cannot reuse the name of the deleted instance until one week
