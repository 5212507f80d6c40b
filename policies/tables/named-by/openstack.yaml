rows:
  openstack_compute_instance_v2:
    - {argument: security_groups, type: "openstack_*_secgroup_v2"}
    - {argument: network.name, type: openstack_networking_network_v2}
