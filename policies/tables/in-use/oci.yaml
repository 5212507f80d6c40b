rows:
  oci_core_instance_pool: {arguments: [instance_configuration_id]}
  oci_core_route_table: {arguments: [route_rules.network_entity_id]}
  oci_core_subnet: {arguments: [dhcp_options_id, route_table_id, security_list_ids]}
  oci_load_balancer_backend_set: {arguments: [ssl_configuration]}
  oci_load_balancer_listener: {arguments: [default_backend_set_name, hostname_names, path_route_set_name, rule_set_names, ssl_configuration]}
