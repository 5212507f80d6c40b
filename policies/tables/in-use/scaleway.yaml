rows:
  scaleway_lb_frontend: {arguments: [certificate_ids]}
