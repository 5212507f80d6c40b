rows:
  hcloud_network_subnet: {by: network_id}
