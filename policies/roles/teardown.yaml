# What `destroylint teardown` has to know about providers.

roles:
  cloud-resource-owner:
    summary: An in-cluster object whose delete removes something outside the cluster, so it cannot be forgotten
    members:
      - role: [load-balancer-consumer, load-balancer-service, volume-claim, karpenter-pool, karpenter-node-class]
      - role: in-cluster
        where: facts.load_balancer_services || facts.ingresses[?matches(not_null(class, ''), '^(gce|azure|alb)')]
      - {role: in-cluster, where: facts.claim_templates}
      - {type: [kubernetes_persistent_volume, kubernetes_persistent_volume_v1]}
      - role: in-cluster
        where: >-
          facts.manifests[?contains(['PersistentVolume', 'PersistentVolumeClaim'], kind)
          || kind == 'Gateway' && starts_with(apiVersion, 'gateway.networking.k8s.io/')
          || matches(apiVersion, '\.(services\.k8s\.aws|cnrm\.cloud\.google\.com|azure\.com|upbound\.io)/')]

  cloud-resource-controller:
    summary: Removes cloud resources when their owner is deleted, so it cannot be forgotten, and is deleted after them
    members:
      - role: [load-balancer-controller, karpenter, csi-driver]
      - type: helm_release
        where: matches(facts.chart, '^(external-dns|crossplane|azure-service-operator|ingress-azure)$')

  hasty-owner:
    summary: An owner of cloud resources whose delete returns before they are gone
    members:
      - {role: cloud-resource-owner, where: facts.delete_waits == `false`}

facts:
  state_stores:
    summary: What holds or locks a backend's state, as {type, attribute, setting}
    cases:
      - block: backend
        type: s3
        value: >-
          [state_store('aws_s3_bucket', 'bucket', 'bucket'), state_store('aws_dynamodb_table', 'name', 'dynamodb_table'),
           state_store('aws_kms_key', 'arn', 'kms_key_id'), state_store('aws_kms_alias', 'name', 'kms_key_id')]
      - block: backend
        type: gcs
        value: "[state_store('google_storage_bucket', 'name', 'bucket')]"
      - block: backend
        type: azurerm
        value: >-
          [state_store('azurerm_storage_account', 'name', 'storage_account_name'),
           state_store('azurerm_storage_container', 'name', 'container_name')]

  known_as:
    summary: The name by which `configures` and `lives_in` find a resource that is not referred to
    cases:
      - {role: namespace, value: args.metadata.name}
      - {type: google_project, value: args.project_id}
      - {type: google_bigquery_dataset, value: args.dataset_id}
      - {value: facts.own_name}

  lives_in:
    summary: What takes a resource with it when it is deleted, as {type, by}, where `by` refers to it or is its name
    cases:
      - role: in-cluster
        value: >-
          [part_of(['kubernetes_namespace', 'kubernetes_namespace_v1'], facts.namespace),
           part_of(['aws_eks_cluster', 'google_container_cluster', 'azurerm_kubernetes_cluster'],
           referents(facts.connection.host)[?block == 'data'].args.name)]
      - {type: [aws_s3_object, aws_s3_bucket_object], value: "part_of('aws_s3_bucket', args.bucket)"}
      - {type: google_storage_bucket_object, value: "part_of('google_storage_bucket', args.bucket)"}
      - {type: google_bigquery_table, value: "part_of('google_bigquery_dataset', args.dataset_id)"}
      - {type: "google_*", value: "part_of('google_project', not_null(args.project, provider.args.project))"}
      - {type: "azurerm_*", value: "part_of('azurerm_resource_group', args.resource_group_name)"}

  # A part stays when its whole does. What only uses the whole, such as an object, a record or a notification, does not.
  configures:
    summary: What a resource is a setting or a part of, as {type, by}, where `by` refers to it or is its name
    cases:
      # AWS
      - type:
          - "aws_s3_bucket_*_configuration"
          - aws_s3_bucket_acl
          - aws_s3_bucket_inventory
          - aws_s3_bucket_logging
          - aws_s3_bucket_metric
          - aws_s3_bucket_ownership_controls
          - aws_s3_bucket_policy
          - aws_s3_bucket_public_access_block
          - aws_s3_bucket_versioning
        value: part_of('aws_s3_bucket', args.bucket)
      - {type: aws_kms_alias, value: "part_of('aws_kms_key', args.target_key_id)"}
      - {type: aws_kms_key_policy, value: "part_of('aws_kms_key', args.key_id)"}
      - type: [aws_ecr_lifecycle_policy, aws_ecr_repository_policy]
        value: part_of('aws_ecr_repository', args.repository)
      - type: [aws_iam_role_policy, aws_iam_role_policy_attachment]
        value: part_of('aws_iam_role', args.role)
      - type: [aws_iam_role_policies_exclusive, aws_iam_role_policy_attachments_exclusive]
        value: part_of('aws_iam_role', args.role_name)
      - type: [aws_iam_user_policy, aws_iam_user_policy_attachment, aws_iam_user_group_membership, aws_iam_access_key]
        value: part_of('aws_iam_user', args.user)
      - type: [aws_iam_group_policy, aws_iam_group_policy_attachment, aws_iam_group_membership]
        value: part_of('aws_iam_group', args.group)
      - type: aws_iam_policy_attachment
        value: >-
          [part_of('aws_iam_role', args.roles), part_of('aws_iam_user', args.users), part_of('aws_iam_group', args.groups)]
      - {type: aws_secretsmanager_secret_policy, value: "part_of('aws_secretsmanager_secret', args.secret_arn)"}
      - type: [aws_secretsmanager_secret_version, aws_secretsmanager_secret_rotation]
        value: part_of('aws_secretsmanager_secret', args.secret_id)
      - type: [aws_sqs_queue_policy, aws_sqs_queue_redrive_policy, aws_sqs_queue_redrive_allow_policy]
        value: part_of('aws_sqs_queue', args.queue_url)
      - type: [aws_sns_topic_policy, aws_sns_topic_data_protection_policy]
        value: part_of('aws_sns_topic', args.arn)
      - {type: aws_dynamodb_resource_policy, value: "part_of('aws_dynamodb_table', args.resource_arn)"}
      - {type: aws_dynamodb_table_replica, value: "part_of('aws_dynamodb_table', args.global_table_arn)"}
      - type: [aws_efs_backup_policy, aws_efs_file_system_policy, aws_efs_mount_target]
        value: part_of('aws_efs_file_system', args.file_system_id)
      - type: [aws_backup_vault_policy, aws_backup_vault_lock_configuration]
        value: part_of('aws_backup_vault', args.backup_vault_name)
      - {type: aws_rds_cluster_instance, value: "part_of('aws_rds_cluster', args.cluster_identifier)"}
      - {type: aws_docdb_cluster_instance, value: "part_of('aws_docdb_cluster', args.cluster_identifier)"}
      - {type: aws_neptune_cluster_instance, value: "part_of('aws_neptune_cluster', args.cluster_identifier)"}
      - {type: aws_rds_cluster_role_association, value: "part_of('aws_rds_cluster', args.db_cluster_identifier)"}
      - {type: aws_db_instance_role_association, value: "part_of('aws_db_instance', args.db_instance_identifier)"}
      - {type: aws_opensearch_domain_policy, value: "part_of('aws_opensearch_domain', args.domain_name)"}
      - type: [aws_route53_hosted_zone_dnssec, aws_route53_key_signing_key]
        value: part_of('aws_route53_zone', args.hosted_zone_id)
      - {type: aws_acm_certificate_validation, value: "part_of('aws_acm_certificate', args.certificate_arn)"}
      - type: [aws_security_group_rule, aws_vpc_security_group_ingress_rule, aws_vpc_security_group_egress_rule]
        value: part_of('aws_security_group', args.security_group_id)
      - {type: aws_route_table_association, value: "part_of('aws_subnet', args.subnet_id)"}
      - {type: aws_route, value: "part_of('aws_route_table', args.route_table_id)"}
      - {type: aws_network_acl_rule, value: "part_of('aws_network_acl', args.network_acl_id)"}
      - type:
          - aws_vpc_dhcp_options_association
          - aws_vpc_ipv4_cidr_block_association
          - aws_vpc_ipv6_cidr_block_association
        value: part_of('aws_vpc', args.vpc_id)
      - type: [aws_volume_attachment, aws_eip_association]
        value: part_of('aws_instance', args.instance_id)

      # Google
      - type:
          - "google_storage_bucket_iam_*"
          - google_storage_bucket_acl
          - google_storage_bucket_access_control
          - "google_storage_default_object_ac*"
        value: part_of('google_storage_bucket', args.bucket)
      - {type: "google_kms_crypto_key_iam_*", value: "part_of('google_kms_crypto_key', args.crypto_key_id)"}
      - {type: google_kms_crypto_key_version, value: "part_of('google_kms_crypto_key', args.crypto_key)"}
      - {type: "google_kms_key_ring_iam_*", value: "part_of('google_kms_key_ring', args.key_ring_id)"}
      - type: [google_sql_database, google_sql_user]
        value: part_of('google_sql_database_instance', args.instance)
      - type: ["google_bigquery_dataset_iam_*", google_bigquery_dataset_access]
        value: part_of('google_bigquery_dataset', args.dataset_id)
      - {type: google_secret_manager_secret_version, value: "part_of('google_secret_manager_secret', args.secret)"}
      - {type: "google_secret_manager_secret_iam_*", value: "part_of('google_secret_manager_secret', args.secret_id)"}
      - type: "google_artifact_registry_repository_iam_*"
        value: part_of('google_artifact_registry_repository', args.repository)
      - {type: "google_pubsub_topic_iam_*", value: "part_of('google_pubsub_topic', args.topic)"}
      - {type: "google_service_account_iam_*", value: "part_of('google_service_account', args.service_account_id)"}
      - {type: google_project_service, value: "part_of('google_project', args.project)"}
      - type: [google_project_iam_member, google_project_iam_binding]
        value: part_of('google_service_account', not_null(args.member, args.members))

      # Azure
      - type:
          - azurerm_storage_account_customer_managed_key
          - azurerm_storage_account_network_rules
          - azurerm_storage_account_queue_properties
          - azurerm_storage_account_static_website
          - azurerm_storage_encryption_scope
          - azurerm_storage_management_policy
        value: part_of('azurerm_storage_account', args.storage_account_id)
      - type: [azurerm_storage_container, azurerm_storage_share]
        value: part_of('azurerm_storage_account', not_null(args.storage_account_id, args.storage_account_name))
      - {type: azurerm_key_vault_access_policy, value: "part_of('azurerm_key_vault', args.key_vault_id)"}
      - type:
          - azurerm_postgresql_flexible_server_configuration
          - azurerm_postgresql_flexible_server_database
          - azurerm_postgresql_flexible_server_firewall_rule
        value: part_of('azurerm_postgresql_flexible_server', args.server_id)
      - type:
          - azurerm_mysql_flexible_server_configuration
          - azurerm_mysql_flexible_database
          - azurerm_mysql_flexible_server_firewall_rule
        value: part_of('azurerm_mysql_flexible_server', args.server_name)
      - type:
          - azurerm_mssql_firewall_rule
          - azurerm_mssql_server_extended_auditing_policy
          - azurerm_mssql_server_transparent_data_encryption
        value: part_of('azurerm_mssql_server', args.server_id)
      - {type: "azurerm_subnet_*_association", value: "part_of('azurerm_subnet', args.subnet_id)"}
      - type: azurerm_network_security_rule
        value: part_of('azurerm_network_security_group', args.network_security_group_name)
      - {type: azurerm_route, value: "part_of('azurerm_route_table', args.route_table_name)"}
      - {type: azurerm_management_lock, value: "part_of(referents(args.scope)[*].type, args.scope)"}
      - type: azurerm_role_assignment
        value: part_of(['azurerm_storage_account', 'azurerm_key_vault', 'azurerm_container_registry'], args.scope)

functions:
  part_of:
    summary: A value of the facts `configures` and `lives_in`
    parameters: [types, reference]
    value: "{type: types, by: reference}"

  state_store:
    summary: An item of the fact `state_stores`
    parameters: [resource_type, attribute_name, setting_name]
    value: "{type: resource_type, attribute: attribute_name, setting: setting_name}"
