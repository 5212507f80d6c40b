rows:
  mssql: {needs: [firewall, ingress], by: hostname, via: vpc_security_group_ids, loses: its way to the server}
