rows:
  aws_config_delivery_channel: {}
  aws_ec2_client_vpn_network_association: {by: subnet_id}
  aws_ecs_cluster_capacity_providers: {by: cluster_name}
  aws_guardduty_organization_admin_account: {}
  aws_internet_gateway: {by: vpc_id}
  aws_opensearchserverless_security_policy: {when: {type: encryption}}
  aws_rds_cluster_instance: {by: cluster_identifier}
  aws_route53_key_signing_key: {by: hosted_zone_id}
  aws_s3_bucket_versioning: {by: bucket, when: {versioning_configuration.status: Enabled}}
  aws_securityhub_account: {}
  aws_securityhub_organization_admin_account: {}
  aws_securitylake_data_lake: {}
  aws_ssmincidents_replication_set: {}
  aws_ssoadmin_account_assignment: {by: permission_set_arn}
  aws_vpc_ipv4_cidr_block_association: {by: cidr_block, pattern: '^\d+\.\d+\.'}
