# Services that write to a log group of a fixed name, and create it if it is missing.

roles:
  log-writer:
    summary: Writes to log groups whose names follow from its own
    members:
      - {type: "aws_*", where: facts.log_groups}

facts:
  log_groups:
    summary: The log groups that a resource writes to, as {prefix, name}
    cases:
      - type: aws_lambda_function
        # A plan fills in the default group.
        where: >-
          !is_set(args.logging_config.log_group)
          || stack.planned && same(args.logging_config.log_group, concat('/aws/lambda/', args.function_name))
        value: "[log_group('/aws/lambda/', args.function_name, '')]"
      - type: aws_eks_cluster
        where: args.enabled_cluster_log_types
        value: "[log_group('/aws/eks/', args.name, '/cluster')]"
      - type: aws_db_instance
        value: exported_logs('/aws/rds/instance/', args.identifier, args.enabled_cloudwatch_logs_exports)
      - type: aws_rds_cluster
        value: exported_logs('/aws/rds/cluster/', args.cluster_identifier, args.enabled_cloudwatch_logs_exports)
      - type: aws_docdb_cluster
        value: exported_logs('/aws/docdb/', args.cluster_identifier, args.enabled_cloudwatch_logs_exports)
      - type: aws_neptune_cluster
        value: exported_logs('/aws/neptune/', args.cluster_identifier, args.enable_cloudwatch_logs_exports)
      - type: aws_db_proxy
        value: "[log_group('/aws/rds/proxy/', args.name, '')]"
      - type: aws_ecs_cluster
        where: args.setting[?name == 'containerInsights' && value != 'disabled']
        value: "[log_group('/aws/ecs/containerinsights/', args.name, '/performance')]"
      - type: aws_codebuild_project
        where: args.logs_config.cloudwatch_logs.status != 'DISABLED' && !is_set(args.logs_config.cloudwatch_logs.group_name)
        value: "[log_group('/aws/codebuild/', args.name, '')]"

functions:
  log_group:
    summary: A log group that is named after its writer. The name is null if the writer's is generated
    parameters: [prefix, writer_name, suffix]
    value: "{prefix: prefix, name: concat(prefix, writer_name, suffix)}"

  exported_logs:
    summary: A log group for each kind of log that a database exports
    parameters: [prefix, database_name, exports]
    value: map(&log_group(prefix, database_name, concat('/', @)), exports)

  named_for:
    summary: Whether a log group has a name that a writer uses, or one that is built in the same way
    parameters: [group, writer]
    value: >-
      same(group.args.name, writer.facts.log_groups[*].name)
      || certainly(starts_with(group.args.name, writer.facts.log_groups[0].prefix))
      && (!known(group.args.name) || !known(writer.facts.log_groups[0].name))
