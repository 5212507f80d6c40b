rows:
  google_access_context_manager_access_levels:
    {target: parent, takes: deletes every access level of the policy, remedy: Use google_access_context_manager_access_level.}
  google_access_context_manager_service_perimeters:
    {target: parent, takes: deletes every perimeter of the policy, remedy: Use google_access_context_manager_service_perimeter.}
  google_compute_project_metadata:
    {target: project, takes: "removes all the project's metadata, with its SSH keys", remedy: Use google_compute_project_metadata_item.}
  # Those of projects, folders and organisations have a rule of their own.
  google_artifact_registry_repository_iam_binding:
    target: repository
    takes: &role takes the role from every member, also from those to whom others gave it
    remedy: &member Use the *_iam_member type, which manages one grant.
  google_artifact_registry_repository_iam_policy: {target: repository, takes: &all "removes every grant on its target, also those of others", remedy: *member}
  google_bigquery_dataset_iam_binding: {target: dataset_id, takes: *role, remedy: *member}
  google_bigquery_dataset_iam_policy: {target: dataset_id, takes: *all, remedy: *member}
  google_billing_account_iam_binding: {target: billing_account_id, takes: *role, remedy: *member}
  google_billing_account_iam_policy: {target: billing_account_id, takes: *all, remedy: *member}
  google_cloud_run_service_iam_binding: {target: service, takes: *role, remedy: *member}
  google_cloud_run_service_iam_policy: {target: service, takes: *all, remedy: *member}
  google_cloud_run_v2_service_iam_binding: {target: name, takes: *role, remedy: *member}
  google_cloud_run_v2_service_iam_policy: {target: name, takes: *all, remedy: *member}
  google_compute_subnetwork_iam_binding: {target: subnetwork, takes: *role, remedy: *member}
  google_compute_subnetwork_iam_policy: {target: subnetwork, takes: *all, remedy: *member}
  google_dns_managed_zone_iam_binding: {target: managed_zone, takes: *role, remedy: *member}
  google_dns_managed_zone_iam_policy: {target: managed_zone, takes: *all, remedy: *member}
  google_kms_crypto_key_iam_binding: {target: crypto_key_id, takes: *role, remedy: *member}
  google_kms_crypto_key_iam_policy: {target: crypto_key_id, takes: *all, remedy: *member}
  google_kms_key_ring_iam_binding: {target: key_ring_id, takes: *role, remedy: *member}
  google_kms_key_ring_iam_policy: {target: key_ring_id, takes: *all, remedy: *member}
  google_pubsub_subscription_iam_binding: {target: subscription, takes: *role, remedy: *member}
  google_pubsub_subscription_iam_policy: {target: subscription, takes: *all, remedy: *member}
  google_pubsub_topic_iam_binding: {target: topic, takes: *role, remedy: *member}
  google_pubsub_topic_iam_policy: {target: topic, takes: *all, remedy: *member}
  google_secret_manager_secret_iam_binding: {target: secret_id, takes: *role, remedy: *member}
  google_secret_manager_secret_iam_policy: {target: secret_id, takes: *all, remedy: *member}
  google_service_account_iam_binding: {target: service_account_id, takes: *role, remedy: *member}
  google_service_account_iam_policy: {target: service_account_id, takes: *all, remedy: *member}
  google_storage_bucket_iam_binding: {target: bucket, takes: *role, remedy: *member}
  google_storage_bucket_iam_policy: {target: bucket, takes: *all, remedy: *member}
