rows:
  elasticsearch:
    - {needs: domain-policy, by: url}
    - {needs: ingress, by: url, via: vpc_options.security_group_ids, loses: its way to the domain}
