rows:
  hcloud_load_balancer_service: {arguments: [http.certificates]}
