rows:
  hcloud_network: {holds: load balancers, declared: hcloud_load_balancer}
