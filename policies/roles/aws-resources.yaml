# Databases, deletion protection, and what holds on to another resource.

roles:
  snapshot-database:
    summary: An AWS database that takes a final snapshot unless told to skip it
    members:
      - type: [aws_db_instance, aws_rds_cluster, aws_docdb_cluster, aws_neptune_cluster, aws_redshift_cluster]

  snapshot-cache:
    summary: An AWS cache that takes a final snapshot if it is given a name for one
    members:
      - type: [aws_elasticache_cluster, aws_elasticache_replication_group]

  security-group-user:
    summary: Has network interfaces that keep a security group until an update in place swaps it
    members:
      - {type: "aws_*", where: facts.attached_security_groups != `null`}

  in-place-user:
    summary: Keeps another AWS resource in use until an update in place swaps it
    members:
      - {type: "aws_*", where: facts.held_in_use != `null`}

facts:
  aws_protection_argument:
    summary: The argument that makes AWS refuse to delete the resource
    cases:
      - type: "aws_*"
        value: first_guard(@).argument
  attached_security_groups:
    summary: The security groups on a resource's network interfaces
    cases:
      - {table: security-groups, value: "[get(args, row.argument)]"}
      - type: [aws_autoscaling_group, aws_eks_node_group]
        value: facts.launch_settings[*].[args.vpc_security_group_ids, args.network_interfaces[*].security_groups]

  launch_settings:
    summary: The launch templates and launch configurations from which a group starts its instances
    cases:
      - type: [aws_autoscaling_group, aws_eks_node_group]
        value: >-
          managed([args.launch_template, args.launch_configuration, args.mixed_instances_policy],
          ['aws_launch_template', 'aws_launch_configuration'])

  held_in_use:
    summary: The arguments through which a resource keeps another from being deleted
    cases:
      - {table: in-use, value: "gathered_at(@, row.arguments)"}

functions:
  managed:
    summary: The managed resources of some types that a value is made from
    parameters: [value, types]
    value: referents(value)[?block == 'resource' && contains(types, type)]

  own_network:
    summary: The resources of some types, and the network modules that were not read, that a value is made from
    parameters: [value, types]
    value: >-
      referents(value)[?block == 'resource' && contains(types, type)
      || block == 'unread' && certainly(matches(module.source, '(?i)vpc|subnet|security-group|network'))]

  left_behind_by_replacement:
    summary: Whether a user still holds the old object when a replacement deletes it
    parameters: [user, target]
    value: "!plan_deletes(user) && !refers_to(user.lifecycle.replace_triggered_by, target)"

  deleted_under:
    summary: Whether a plan deletes a block while its user stays
    parameters: [target, user]
    value: plan_deletes(target) && contains(['update', 'no-op'], user.action)

  edge_functions:
    summary: The Lambda@Edge functions of a CloudFront distribution
    parameters: [distribution]
    value: "[distribution.args.default_cache_behavior, distribution.args.ordered_cache_behavior][].lambda_function_association"
