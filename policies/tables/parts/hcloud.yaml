rows:
  hcloud_load_balancer_network: {whole: hcloud_load_balancer, by: load_balancer_id}
  hcloud_load_balancer_service: {whole: hcloud_load_balancer, by: load_balancer_id}
  hcloud_rdns: [{whole: hcloud_primary_ip, by: primary_ip_id}, {whole: hcloud_floating_ip, by: floating_ip_id}]
  hcloud_server_network: {whole: hcloud_server, by: server_id}
