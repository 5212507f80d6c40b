rows:
  google_access_context_manager_service_perimeter: {arguments: [status.access_levels, spec.access_levels]}
  google_api_gateway_gateway: {arguments: [api_config]}
  google_certificate_manager_certificate_map_entry: {arguments: [certificates]}
  google_compute_backend_bucket: {arguments: [edge_security_policy]}
  google_compute_backend_service: {arguments: [backend.group, edge_security_policy, health_checks, security_policy]}
  google_compute_disk_resource_policy_attachment: {arguments: [name]}
  google_compute_forwarding_rule: {arguments: [target]}
  google_compute_global_forwarding_rule: {arguments: [target]}
  google_compute_instance: {arguments: [resource_policies]}
  google_compute_instance_group_manager: {arguments: [auto_healing_policies, target_pools, version]}
  google_compute_region_backend_service: {arguments: [backend.group, health_checks, security_policy]}
  google_compute_region_disk_resource_policy_attachment: {arguments: [name]}
  google_compute_region_instance_group_manager: {arguments: [auto_healing_policies, target_pools, version]}
  google_compute_region_target_http_proxy: {arguments: [url_map]}
  google_compute_region_target_https_proxy: {arguments: [certificate_manager_certificates, ssl_certificates, ssl_policy, url_map]}
  google_compute_region_url_map: {arguments: [default_route_action, default_service, path_matcher]}
  google_compute_router_nat: {arguments: [drain_nat_ips, nat_ips, rules, subnetwork.name]}
  google_compute_router_nat_address: {arguments: [drain_nat_ips, nat_ips]}
  google_compute_service_attachment: {arguments: [nat_subnets, target_service]}
  google_compute_target_http_proxy: {arguments: [url_map]}
  google_compute_target_https_proxy: {arguments: [certificate_manager_certificates, certificate_map, ssl_certificates, ssl_policy, url_map]}
  google_compute_target_pool: {arguments: [health_checks]}
  google_compute_target_ssl_proxy: {arguments: [backend_service, certificate_map, ssl_certificates, ssl_policy]}
  google_compute_target_tcp_proxy: {arguments: [backend_service]}
  google_compute_url_map: {arguments: [default_route_action, default_service, path_matcher]}
  google_monitoring_alert_policy: {arguments: [conditions.condition_threshold.filter, notification_channels]}
