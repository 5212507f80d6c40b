rows:
  oci_load_balancer_certificate: {argument: certificate_name}
