rows:
  aws_appconfig_configuration_profile:
    holds: hosted configuration versions
    filled: by-hand
    when: location_uri
    matches: ^hosted$
    errors: still hosted configuration versions existing
  aws_athena_database: {holds: tables, argument: force_destroy, filled: by-hand}
  aws_backup_logically_air_gapped_vault: {holds: recovery points}
  aws_backup_vault: {holds: recovery points, argument: force_destroy, filled: by-use, errors: 'contains (\d+ )?recovery points'}
  aws_bedrockagent_agent: {holds: aliases, argument: skip_resource_in_use_check, filled: by-hand}
  aws_bedrockagent_agent_action_group: {holds: an enabled state, argument: skip_resource_in_use_check, filled: by-use}
  aws_cloudhsm_v2_cluster: {holds: HSMs, filled: by-hand, declared: aws_cloudhsm_v2_hsm}
  aws_codeartifact_domain: {holds: repositories, filled: by-hand, declared: aws_codeartifact_repository}
  aws_codebuild_report_group: {holds: reports, argument: delete_reports, filled: by-use}
  aws_datazone_domain: {holds: projects and assets, argument: skip_deletion_check, filled: by-hand}
  aws_datazone_project: {holds: assets and environments, argument: skip_deletion_check, filled: by-hand}
  aws_dx_lag: {holds: connections, argument: force_destroy, filled: by-hand}
  aws_ecs_cluster: {holds: running tasks}
  aws_elastic_beanstalk_application_version: {holds: environments that run it, argument: force_delete, filled: by-hand}
  aws_fsx_openzfs_file_system:
    {holds: child volumes and snapshots, argument: delete_options, allows: [DELETE_CHILD_VOLUMES_AND_SNAPSHOTS], filled: by-hand}
  aws_fsx_openzfs_volume:
    {holds: child volumes and snapshots, argument: delete_volume_options, allows: [DELETE_CHILD_VOLUMES_AND_SNAPSHOTS], filled: by-hand}
  aws_glacier_vault: {holds: archives, filled: by-use}
  aws_iam_group: {holds: users and policies, filled: by-hand, declared: aws_iam_user}
  aws_iam_role: {holds: policies, argument: force_detach_policies, filled: by-hand, versions: "< 3.29.0", errors: must detach all policies first}
  aws_iam_user: {holds: policies and credentials, argument: force_destroy, filled: by-hand, errors: DeleteConflict}
  aws_iot_policy: {holds: attached certificates, filled: by-hand, declared: aws_iot_policy_attachment}
  aws_iot_thing_type: {holds: things, filled: by-hand, declared: aws_iot_thing}
  aws_kinesis_stream: {holds: registered consumers, argument: enforce_consumer_deletion, filled: by-hand}
  aws_lightsail_bucket: {holds: objects, argument: force_delete, filled: by-use}
  aws_odb_network: {holds: associated OCI resources, argument: delete_associated_resources, filled: by-hand}
  aws_organizations_organizational_unit: {holds: accounts, filled: by-hand}
  aws_rds_global_cluster: {holds: its source cluster, argument: force_destroy, filled: by-use, when: source_db_cluster_identifier}
  aws_redshift_endpoint_authorization: {holds: endpoints, argument: force_delete, filled: by-hand}
  aws_redshift_snapshot_schedule: {holds: associated clusters, argument: force_destroy, filled: by-hand}
  aws_route53_zone: {holds: records, argument: force_destroy, filled: by-hand, errors: HostedZoneNotEmpty}
  aws_s3_bucket: {holds: objects, argument: force_destroy, filled: by-hand, errors: BucketNotEmpty}
  aws_s3control_bucket: {holds: objects, filled: by-use}
  aws_s3tables_table_bucket: {holds: tables, argument: force_destroy, filled: by-use, declared: aws_s3tables_table}
  aws_s3vectors_vector_bucket: {holds: indexes, argument: force_destroy, filled: by-use, declared: aws_s3vectors_index}
  aws_sagemaker_user_profile: {holds: apps and spaces, filled: by-use, errors: 'because App\(s\) are associated'}
  aws_security_group: {holds: network interfaces, errors: 'DependencyViolation: resource sg-\w+ has a dependent object'}
  aws_service_discovery_http_namespace: {holds: services, filled: by-hand, declared: aws_service_discovery_service}
  aws_service_discovery_private_dns_namespace: {holds: services, filled: by-hand, declared: aws_service_discovery_service}
  aws_service_discovery_public_dns_namespace: {holds: services, filled: by-hand, declared: aws_service_discovery_service}
  aws_service_discovery_service: {holds: registered instances, argument: force_destroy, filled: by-hand, errors: Service contains registered instances}
  aws_servicecatalog_portfolio: {holds: products and shares, filled: by-hand, declared: aws_servicecatalog_product}
  aws_subnet: {holds: network interfaces, errors: 'The subnet .* has dependencies and cannot be deleted'}
  aws_transfer_server: {holds: users, argument: force_destroy, filled: by-hand}
  aws_vpc_ipam: {holds: pools and allocations, argument: cascade, filled: by-hand}
  aws_vpc_ipam_pool: {holds: allocations, argument: cascade, filled: by-hand}
