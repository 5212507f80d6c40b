rows:
  kafka: {needs: ingress, by: bootstrap_servers, via: broker_node_group_info.security_groups, loses: its way to the brokers}
