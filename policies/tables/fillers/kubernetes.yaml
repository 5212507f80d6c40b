rows:
  kubernetes_secret: {container: hcloud_network, by: data, when: metadata.name, matches: ^hcloud$, leaves: the load balancers of the cloud controller}
  kubernetes_secret_v1: {container: hcloud_network, by: data, when: metadata.name, matches: ^hcloud$, leaves: the load balancers of the cloud controller}
