rows:
  openstack_networking_router_interface_v2: {}
  openstack_networking_subnet_v2: {by: network_id}
