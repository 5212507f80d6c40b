rows:
  digitalocean_kubernetes_cluster: {argument: destroy_all_associated_resources, forgets: false, deletes: true, by_default: true, leaves: the load balancers and volumes that Kubernetes made, nature: accident}
