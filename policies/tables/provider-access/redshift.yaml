rows:
  redshift: {needs: ingress, by: host, via: vpc_security_group_ids, loses: its way to the server}
