rows:
  aws_autoscaling_group:
    before: aws_internet_gateway
    by: [vpc_zone_identifier]
    via: vpc_id
    when_target: {map_public_ip_on_launch: "true"}
    outcome: &mapped The gateway cannot be detached while public addresses are mapped, and its delete can time out.
    errors: &mapped_error has some mapped public address
  aws_config_configuration_recorder_status:
    {before: aws_config_delivery_channel, outcome: The channel cannot be deleted while the recorder runs.}
  aws_db_instance:
    {before: aws_internet_gateway, by: db_subnet_group_name, via: [subnet_ids, vpc_id], when: {publicly_accessible: "true"}, outcome: *mapped, errors: *mapped_error}
  aws_ec2_client_vpn_route:
    {before: aws_ec2_client_vpn_network_association, by: target_vpc_subnet_id, outcome: The association takes the route along while that is being deleted.}
  aws_ecs_service:
    - {before: aws_ecs_cluster_capacity_providers, by: cluster, outcome: A capacity provider cannot be taken off the cluster while a service uses it.}
    - {before: aws_internet_gateway, by: network_configuration.subnets, via: vpc_id, when: {network_configuration.assign_public_ip: "true"}, outcome: *mapped, errors: *mapped_error}
    - before: postgresql_database
      by: task_definition
      via: container_definitions
      pattern: '(?i)(?:(?:database|db_?name|_db)",\s*"value":\s*"(?!\w+://)|postgres(?:ql)?://[^/"]*/)([^"?]+)'
      outcome: A database cannot be dropped while its clients are connected.
      errors: is being accessed by other users
  aws_eip: {before: aws_internet_gateway, by: [instance, network_interface], via: [subnet_id, vpc_id], outcome: *mapped, errors: *mapped_error}
  aws_eks_node_group:
    {before: aws_internet_gateway, by: subnet_ids, via: vpc_id, when_target: {map_public_ip_on_launch: "true"}, outcome: *mapped, errors: *mapped_error}
  aws_guardduty_organization_configuration: &guardduty
    {before: aws_guardduty_organization_admin_account, outcome: &administrator Only the delegated administrator may delete it.}
  aws_guardduty_member: *guardduty
  aws_opensearchserverless_collection:
    {before: aws_opensearchserverless_security_policy, outcome: An encryption policy cannot be deleted while a collection uses it.}
  aws_rds_cluster_activity_stream: {before: aws_rds_cluster_instance, by: resource_arn, outcome: The stream cannot be stopped without an instance.}
  aws_route53_hosted_zone_dnssec:
    {before: aws_route53_key_signing_key, by: hosted_zone_id, outcome: The last key cannot be deactivated while the zone is signed.}
  aws_s3_bucket_replication_configuration:
    before: aws_s3_bucket_versioning
    by: bucket
    outcome: Versioning cannot be suspended while the bucket replicates.
    errors: A replication configuration is present on this bucket
  aws_securityhub_action_target: &hub {before: aws_securityhub_account, outcome: "Security Hub is then off, and refuses the delete."}
  aws_securityhub_finding_aggregator: *hub
  aws_securityhub_insight: *hub
  aws_securityhub_product_subscription: *hub
  aws_securityhub_standards_subscription: *hub
  aws_securityhub_organization_configuration: {before: aws_securityhub_organization_admin_account, outcome: *administrator}
  aws_securitylake_aws_log_source: &lake {before: aws_securitylake_data_lake, outcome: It cannot be deleted without the data lake.}
  aws_securitylake_custom_log_source: *lake
  aws_securitylake_subscriber: *lake
  aws_ssmcontacts_contact: &incidents {before: aws_ssmincidents_replication_set, outcome: It cannot be deleted without the replication set.}
  aws_ssmcontacts_rotation: *incidents
  aws_ssmincidents_response_plan: *incidents
  aws_ssoadmin_managed_policy_attachment:
    {before: aws_ssoadmin_account_assignment, by: permission_set_arn, outcome: "Detaching provisions the permission set again, which fails as its assignments go."}
  aws_subnet:
    before: aws_vpc_ipv4_cidr_block_association
    by: cidr_block
    pattern: '^\d+\.\d+\.'
    outcome: A range cannot be taken off the VPC while a subnet lies in it.
