rows:
  openstack_compute_instance_v2:
    {before: openstack_networking_subnet_v2, by: [network.uuid, network.name], outcome: &ports A subnet cannot be deleted while a port has an address in it., errors: &in_use SubnetInUse}
  openstack_networking_port_v2: {before: openstack_networking_subnet_v2, by: network_id, outcome: *ports, errors: *in_use}
  "openstack_*_floatingip_associate_v2":
    before: openstack_networking_router_interface_v2
    outcome: &floating A router interface cannot be removed while a floating address needs it.
    errors: &needed RouterInterfaceInUseByFloatingIP
  openstack_networking_floatingip_v2:
    {before: openstack_networking_router_interface_v2, when: {port_id: true}, outcome: *floating, errors: *needed}
