rows:
  hcloud_load_balancer_service: {arguments: [http.certificates]}
  hcloud_server: {arguments: [network.ip]}
