rows:
  google_alloydb_cluster:
    {before: google_service_networking_connection, by: network_config.network, outcome: &producer The connection cannot be deleted while a service uses it., errors: &in_use are still using this connection}
  google_apigee_organization: &peered
    {before: google_service_networking_connection, by: authorized_network, outcome: *producer, errors: *in_use}
  google_cloudbuild_worker_pool:
    {before: google_service_networking_connection, by: network_config.peered_network, outcome: *producer, errors: *in_use}
  google_compute_forwarding_rule:
    before: google_compute_subnetwork
    by: [network, subnetwork]
    via: network
    when: {load_balancing_scheme: _MANAGED$}
    outcome: A proxy-only subnetwork cannot be deleted while a load balancer uses it.
    errors: is already being used by .*forwardingRules
  google_compute_instance: &shared
    before: google_compute_shared_vpc_service_project
    by: project
    outcome: A project cannot leave the shared VPC while something in it is linked to the host.
    errors: is still linked to shared VPC host
  google_compute_shared_vpc_service_project:
    before: google_compute_shared_vpc_host_project
    by: host_project
    outcome: A host cannot be turned off while it has service projects.
    errors: Cannot disable project as a shared VPC host
  google_container_cluster: *shared
  google_filestore_instance:
    {before: google_service_networking_connection, by: networks.network, when: {networks.connect_mode: PRIVATE_SERVICE_ACCESS}, outcome: *producer, errors: *in_use}
  google_memcache_instance: *peered
  google_redis_instance:
    {before: google_service_networking_connection, by: authorized_network, when: {connect_mode: PRIVATE_SERVICE_ACCESS}, outcome: *producer, errors: *in_use}
  google_sql_database_instance:
    {before: google_service_networking_connection, by: settings.ip_configuration.private_network, outcome: *producer, errors: *in_use}
  google_vpc_access_connector: *shared
