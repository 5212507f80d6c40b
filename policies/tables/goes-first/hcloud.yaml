rows:
  hcloud_load_balancer_network: &network {before: hcloud_network_subnet, by: network_id, outcome: &attached A subnet cannot be deleted while something is attached to it.}
  hcloud_server: {before: hcloud_network_subnet, by: network.network_id, outcome: *attached}
  hcloud_server_network: *network
