rows:
  google_access_context_manager_access_level: {}
  google_api_gateway_api_config: {replaced_by: any edit of its specification}
  google_certificate_manager_certificate: {replaced_by: a renewal or a new domain}
  google_certificate_manager_certificate_map: {}
  google_compute_address: {errors: [resourceInUseByAnotherResource]}
  google_compute_backend_bucket: {errors: [resourceInUseByAnotherResource]}
  google_compute_backend_service: {errors: [resourceInUseByAnotherResource]}
  google_compute_forwarding_rule: {replaced_by: almost any edit, errors: [resourceInUseByAnotherResource]}
  google_compute_global_network_endpoint_group: {replaced_by: any edit, errors: [resourceInUseByAnotherResource]}
  google_compute_health_check: {errors: [resourceInUseByAnotherResource]}
  google_compute_http_health_check: {errors: [resourceInUseByAnotherResource]}
  google_compute_https_health_check: {errors: [resourceInUseByAnotherResource]}
  google_compute_instance_group: {replaced_by: 'a new zone, network or description', errors: [resourceInUseByAnotherResource]}
  google_compute_instance_group_manager: {replaced_by: a new base name or zone, errors: [resourceInUseByAnotherResource]}
  google_compute_instance_template: {replaced_by: almost any edit, errors: [resourceInUseByAnotherResource]}
  google_compute_managed_ssl_certificate: {replaced_by: a new domain, errors: [resourceInUseByAnotherResource]}
  google_compute_network_endpoint_group: {replaced_by: any edit, errors: [resourceInUseByAnotherResource]}
  google_compute_region_backend_service: {errors: [resourceInUseByAnotherResource]}
  google_compute_region_health_check: {errors: [resourceInUseByAnotherResource]}
  google_compute_region_instance_group_manager: {replaced_by: a new base name or zone, errors: [resourceInUseByAnotherResource]}
  google_compute_region_instance_template: {replaced_by: almost any edit, errors: [resourceInUseByAnotherResource]}
  google_compute_region_network_endpoint_group: {replaced_by: any edit, errors: [resourceInUseByAnotherResource]}
  google_compute_region_security_policy: {errors: [resourceInUseByAnotherResource]}
  google_compute_region_ssl_certificate: {replaced_by: a renewal, errors: [resourceInUseByAnotherResource]}
  google_compute_region_ssl_policy: {errors: [resourceInUseByAnotherResource]}
  google_compute_region_target_http_proxy: {errors: [resourceInUseByAnotherResource]}
  google_compute_region_target_https_proxy: {errors: [resourceInUseByAnotherResource]}
  google_compute_region_target_tcp_proxy: {errors: [resourceInUseByAnotherResource]}
  google_compute_region_url_map: {errors: [resourceInUseByAnotherResource]}
  google_compute_resource_policy: {errors: [resourceInUseByAnotherResource]}
  google_compute_security_policy: {errors: [resourceInUseByAnotherResource]}
  google_compute_ssl_certificate: {replaced_by: a renewal, errors: [resourceInUseByAnotherResource]}
  google_compute_ssl_policy: {errors: [resourceInUseByAnotherResource]}
  google_compute_subnetwork: {errors: [resourceInUseByAnotherResource], everywhere: true}
  google_compute_target_http_proxy: {errors: [resourceInUseByAnotherResource], everywhere: true}
  google_compute_target_https_proxy: {errors: [resourceInUseByAnotherResource], everywhere: true}
  google_compute_target_pool: {errors: [resourceInUseByAnotherResource]}
  google_compute_target_ssl_proxy: {errors: [resourceInUseByAnotherResource]}
  google_compute_target_tcp_proxy: {errors: [resourceInUseByAnotherResource]}
  google_compute_url_map: {errors: [resourceInUseByAnotherResource], everywhere: true}
  google_monitoring_notification_channel: {unless: force_delete}
  google_monitoring_uptime_check_config: {replaced_by: a new host or period}
