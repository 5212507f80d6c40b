rows:
  hcloud_network_subnet:
    leftovers: load balancers and autoscaled servers
    recovery: Delete the load balancers and servers that are still attached to the network. The destroy then goes on.
