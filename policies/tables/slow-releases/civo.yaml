rows:
  civo_instance: {holds: civo_firewall, by: firewall_id, wait: 60s}
  civo_kubernetes_cluster: {holds: civo_firewall, by: firewall_id, wait: 60s, errors: database_firewall_inuse_by_cluster}
