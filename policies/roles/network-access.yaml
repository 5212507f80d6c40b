# The rules and routes through which a machine or a database is reached. Nothing refers to them, so they go first.

roles:
  ingress-rule:
    summary: An AWS security group rule of its own that lets traffic in
    members:
      - {type: aws_security_group_rule, where: "args.type == 'ingress'"}
      - type: aws_vpc_security_group_ingress_rule

  database-object:
    summary: Lives in a database server, and is deleted over a connection to it
    members:
      - type: ["postgresql_*", "mysql_*"]

functions:
  admits_port:
    summary: Whether an ingress-rule opens a port
    parameters: [rule, port]
    value: >-
      contains(['-1', 'all'], to_string(not_null(rule.args.protocol, rule.args.ip_protocol)))
      || rule.args.from_port <= port && rule.args.to_port >= port

  admits_addresses:
    summary: Whether an ingress-rule names addresses, as one for the machine that runs Terraform does
    parameters: [rule]
    value: is_set(rule.args.cidr_blocks) || is_set(rule.args.cidr_ipv4)

  google_networks_of:
    summary: The networks that a Compute Engine instance is in, directly or through a subnetwork
    parameters: [machine]
    value: >-
      referents([machine.args.network_interface[*].network,
      referents(machine.args.network_interface[*].subnetwork)[?type == 'google_compute_subnetwork'].args.network])
      [?type == 'google_compute_network']
