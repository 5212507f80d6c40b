rows:
  digitalocean_cdn: {arguments: [certificate_id, certificate_name]}
  digitalocean_loadbalancer: {arguments: [domains, forwarding_rule]}
