rows:
  hcloud_floating_ip: {argument: delete_protection}
  hcloud_load_balancer: {argument: delete_protection}
  hcloud_network: {argument: delete_protection}
  hcloud_primary_ip: {argument: delete_protection}
  hcloud_server: {argument: delete_protection}
  hcloud_volume: {argument: delete_protection}
