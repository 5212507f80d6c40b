rows:
  digitalocean_database_firewall: {target: cluster_id, takes: "removes every trusted source of the cluster, which opens it to all addresses"}
