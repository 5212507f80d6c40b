rows:
  digitalocean_certificate: {argument: name}
