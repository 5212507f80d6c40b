rows:
  oci_core_dhcp_options: {everywhere: true}
  oci_core_instance_configuration: {replaced_by: almost any edit, errors: [is associated to one or more Instance Pools]}
  oci_core_internet_gateway: {everywhere: true}
  oci_core_nat_gateway: {everywhere: true}
  oci_core_route_table: {everywhere: true}
  oci_core_security_list: {everywhere: true}
  oci_core_service_gateway: {everywhere: true}
  oci_load_balancer_backend_set: {}
  oci_load_balancer_certificate: {replaced_by: a renewal, errors: [refers to unknown certificate]}
  oci_load_balancer_hostname: {}
  oci_load_balancer_path_route_set: {}
  oci_load_balancer_rule_set: {}
