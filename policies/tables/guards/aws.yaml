rows:
  aws_alb: {argument: enable_deletion_protection, nature: accident}
  aws_cloudtrail_event_data_store: {argument: termination_protection_enabled, by_default: ">= 0"}
  aws_cloudwatch_log_group: {argument: deletion_protection_enabled, unless: skip_destroy}
  aws_cognito_user_pool: {argument: deletion_protection, refuses: ACTIVE, allows: INACTIVE}
  aws_db_instance: {argument: deletion_protection}
  aws_docdb_cluster: {argument: deletion_protection}
  aws_docdb_global_cluster: {argument: deletion_protection}
  aws_dsql_cluster: {argument: deletion_protection_enabled, unless: force_destroy}
  aws_dynamodb_table:
    - {argument: deletion_protection_enabled}
    - {argument: replica.deletion_protection_enabled}
  aws_dynamodb_table_replica: {argument: deletion_protection_enabled}
  aws_eks_cluster: {argument: deletion_protection}
  aws_emr_cluster: {argument: termination_protection}
  aws_lb: {argument: enable_deletion_protection, nature: accident}
  aws_neptune_cluster: {argument: deletion_protection}
  aws_neptune_global_cluster: {argument: deletion_protection}
  aws_neptunegraph_graph: {argument: deletion_protection}
  aws_networkfirewall_firewall: {argument: delete_protection}
  aws_pinpointsmsvoicev2_phone_number: {argument: deletion_protection_enabled}
  aws_qldb_ledger: {argument: deletion_protection, by_default: ">= 0"}
  aws_rds_cluster: {argument: deletion_protection}
  aws_rds_global_cluster: {argument: deletion_protection}
  aws_route53_resolver_firewall_rule_group_association: {argument: mutation_protection, refuses: ENABLED, allows: DISABLED, nature: accident}
  aws_s3_bucket_object: {argument: object_lock_legal_hold_status, refuses: "ON", allows: "OFF", unless: force_destroy}
  aws_s3_object: {argument: object_lock_legal_hold_status, refuses: "ON", allows: "OFF", unless: force_destroy}
  aws_s3_object_copy: {argument: object_lock_legal_hold_status, refuses: "ON", allows: "OFF", unless: force_destroy}
  aws_verifiedpermissions_policy_store: {argument: deletion_protection, refuses: ENABLED, allows: DISABLED}
