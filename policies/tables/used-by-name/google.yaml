rows:
  google_compute_firewall: &network {argument: network, type: google_compute_network}
  google_compute_instance:
    - {argument: network_interface.network, type: google_compute_network}
    - {argument: network_interface.subnetwork, type: google_compute_subnetwork}
  google_compute_route: *network
  google_compute_router: *network
  google_compute_subnetwork: *network
  google_container_cluster: [*network, {argument: subnetwork, type: google_compute_subnetwork}]
