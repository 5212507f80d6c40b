rows:
  google_api_gateway_api_config: {argument: api_config_id, prefix: api_config_id_prefix}
  google_certificate_manager_certificate: {argument: name}
  google_compute_*: {argument: name}
  google_compute_instance_template: {argument: name, prefix: name_prefix}
  google_compute_region_instance_template: {argument: name, prefix: name_prefix}
  google_compute_region_ssl_certificate: {argument: name, prefix: name_prefix}
  google_compute_ssl_certificate: {argument: name, prefix: name_prefix}
  google_container_cluster: {argument: name}
  google_container_node_pool: {argument: name, prefix: name_prefix}
  google_pubsub_subscription: {argument: name}
  google_pubsub_topic: {argument: name}
  google_service_account: {argument: account_id}
  google_sql_database_instance: {argument: name}
  google_storage_bucket: {argument: name}
