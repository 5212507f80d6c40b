# A link ends in the name.
rows:
  google_bigquery_table: {argument: dataset_id, type: google_bigquery_dataset}
  google_compute_address: &subnetwork {argument: subnetwork, type: google_compute_subnetwork, pattern: &last '[^/]+$', errors: &used is already being used by}
  google_compute_attached_disk: {argument: disk, type: google_compute_disk, pattern: *last, errors: *used}
  google_compute_backend_service:
    - &checks {argument: health_checks, type: google_compute_health_check, pattern: *last, errors: *used}
    - {argument: security_policy, type: google_compute_security_policy, pattern: *last, errors: *used}
    - {argument: backend.group, type: google_compute_instance_group, pattern: *last, errors: *used}
  google_compute_disk_resource_policy_attachment: {argument: name, type: google_compute_resource_policy, errors: *used}
  google_compute_firewall:
    - &named {argument: network, type: google_compute_network, severity: warning, errors: *used}
    - &network {argument: network, type: google_compute_network, pattern: *last, errors: *used}
  google_compute_forwarding_rule: [*network, *subnetwork]
  google_compute_global_address: *network
  google_compute_global_forwarding_rule: {argument: target, type: "google_compute_target_*", pattern: *last, errors: *used}
  google_compute_instance:
    - &on_network {argument: network_interface.network, type: google_compute_network, pattern: *last, errors: *used}
    - &on_subnetwork {argument: network_interface.subnetwork, type: google_compute_subnetwork, pattern: *last, errors: *used}
    - {argument: attached_disk.source, type: google_compute_disk, pattern: *last, errors: *used}
    - {argument: boot_disk.source, type: google_compute_disk, pattern: *last, errors: *used}
  google_compute_instance_template: [*on_network, *on_subnetwork]
  google_compute_network_endpoint_group: [*network, *subnetwork]
  google_compute_region_backend_service: *checks
  google_compute_route: *network
  google_compute_router: *network
  google_compute_router_nat:
    - {argument: router, type: google_compute_router}
    - {argument: subnetwork.name, type: google_compute_subnetwork, pattern: *last, errors: *used}
  google_compute_subnetwork: [*named, *network]
  google_compute_target_https_proxy:
    - {argument: ssl_certificates, type: "google_compute_*ssl_certificate", pattern: *last, errors: *used}
    - {argument: url_map, type: google_compute_url_map, pattern: *last, errors: *used}
  google_compute_vpn_tunnel: {argument: router, type: google_compute_router, pattern: *last, errors: *used}
  google_container_cluster: [*network, *subnetwork]
  google_container_node_pool: {argument: cluster, type: google_container_cluster, pattern: *last}
  google_dns_record_set: {argument: managed_zone, type: google_dns_managed_zone}
  google_filestore_instance: {argument: networks.network, type: google_compute_network, pattern: *last}
  "google_project_iam_*":
    - {argument: role, type: google_project_iam_custom_role, pattern: '^projects/.+/roles/(.+)'}
  google_project_iam_member: {argument: member, type: google_service_account, pattern: '^serviceAccount:([^@]+)@'}
  "google_cloud_run_service_iam_*":
    - {argument: service, type: google_cloud_run_service}
    - {argument: service, type: google_cloud_run_v2_service}
  "google_cloud_run_v2_service_iam_*": {argument: name, type: google_cloud_run_v2_service}
  google_redis_instance: {argument: authorized_network, type: google_compute_network, pattern: *last}
  google_service_networking_connection:
    - *network
    - {argument: reserved_peering_ranges, type: google_compute_global_address}
  google_spanner_database: {argument: instance, type: google_spanner_instance}
  google_sql_database_instance:
    - {argument: master_instance_name, type: google_sql_database_instance}
    - {argument: settings.ip_configuration.private_network, type: google_compute_network, pattern: *last}
  google_vpc_access_connector:
    - *network
    - {argument: subnet.name, type: google_compute_subnetwork, errors: *used}
