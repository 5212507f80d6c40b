rows:
  hcloud_server:
    argument: user_data
    pattern: load-balancer\.hetzner\.cloud/
    blocks: hcloud_network
    by: network
    not_beside: hcloud_load_balancer
    likely: true
    because: the cloud controller attaches a load balancer of its own, which outlives the servers and holds the subnets
    remedy: Declare the load balancer as an hcloud_load_balancer under the name that the Service asks for.
    recovery: Delete the load balancer with `hcloud load-balancer delete`.
