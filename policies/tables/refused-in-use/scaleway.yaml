rows:
  scaleway_lb_certificate: {replaced_by: a renewal or a new domain, errors: [the certificate is used on a frontend]}
