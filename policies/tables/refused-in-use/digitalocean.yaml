rows:
  digitalocean_certificate: {replaced_by: a renewal or a new domain, errors: ['certificate (is )?in use']}
