rows:
  hcloud_server:
    {container: hcloud_network, by: network.network_id, when: user_data, matches: "hcloud-(cloud-controller|ccm)|load-balancer[.]hetzner", leaves: the load balancers of the cloud controller}
