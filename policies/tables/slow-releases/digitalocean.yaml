rows:
  digitalocean_database_cluster: {holds: digitalocean_vpc, by: private_network_uuid, wait: 5m, retried: true, errors: &members Can not delete VPC with members}
  digitalocean_kubernetes_cluster: {holds: digitalocean_vpc, by: vpc_uuid, wait: 5m, retried: true, errors: *members}
