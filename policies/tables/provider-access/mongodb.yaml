rows:
  mongodb:
    - {needs: [firewall, ingress], by: host, via: [project_id, vpc_security_group_ids], loses: its way to the server}
    - {needs: server, by: host, loses: its server}
    - {needs: identity, by: username, loses: its user}
