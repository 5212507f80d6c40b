rows:
  aws_bedrockagent_data_source:
    needs: role-policy
    by: knowledge_base_id
    via: role_arn
    outcome: Bedrock then cannot remove its data from the vector store.
    when: {data_deletion_policy: false}
  aws_cloudformation_stack:
    needs: role-policy
    by: [parameters, template_body]
    via: role
    when_target: {function_name: true}
    outcome: The function behind its custom resource then cannot clean up.
  aws_cloudformation_stack_instances: &stack_set
    needs: role-policy
    by: stack_set_name
    via: administration_role_arn
    outcome: CloudFormation then cannot delete the stacks.
  aws_cloudformation_stack_set_instance: *stack_set
  aws_codedeploy_deployment_group:
    needs: role-policy
    by: service_role_arn
    when: {autoscaling_groups: true}
    outcome: CodeDeploy then cannot remove its hooks from the Auto Scaling groups.
  aws_dms_replication_instance: &dms
    needs: account-policy
    matching: /AmazonDMSVPCManagementRole$
    outcome: DMS then cannot delete its network interfaces, which block the subnets.
  aws_dms_replication_config: *dms
  aws_ecs_express_gateway_service:
    needs: role-policy
    by: infrastructure_role_arn
    outcome: The service then sticks in DRAINING.
  aws_ec2_transit_gateway_vpc_attachment:
    needs: shared-resource
    by: transit_gateway_id
    outcome: Its account then no longer sees the gateway.
  aws_kinesis_firehose_delivery_stream:
    needs: role-policy
    by: [opensearch_configuration.vpc_config.role_arn, elasticsearch_configuration.vpc_config.role_arn]
    outcome: Firehose then cannot delete its network interfaces, which block the subnets.
  aws_lakeformation_lf_tag: &lake
    needs: lake-admin
    outcome: Terraform is then no data lake administrator, and its delete is denied.
  aws_lakeformation_permissions: *lake
  aws_lakeformation_resource_lf_tags: *lake
  aws_lambda_invocation:
    needs: role-policy
    by: function_name
    via: role
    when: {lifecycle_scope: CRUD}
    outcome: The function is then called for the delete without its permissions.
  aws_opsworks_instance:
    needs: role-policy
    by: stack_id
    via: service_role_arn
    outcome: OpsWorks then cannot stop the instance.
    errors: unexpected state 'stop_failed'
  aws_servicecatalog_provisioned_product:
    - {needs: portfolio, outcome: &product Service Catalog then refuses to terminate the product.}
    - {needs: product, by: product_id, outcome: *product}
  aws_lambda_function:
    needs: role-policy
    by: role
    matching: &interfaces ^ec2:DeleteNetworkInterface$
    when: {vpc_config.subnet_ids: true}
    outcome: &left The service then cannot delete its network interfaces, which block the subnets.
  aws_kinesisanalyticsv2_application: {needs: role-policy, by: service_execution_role, matching: *interfaces, outcome: *left}
  aws_sagemaker_notebook_instance: {needs: role-policy, by: role_arn, matching: *interfaces, outcome: *left}
  aws_synthetics_canary: {needs: role-policy, by: execution_role_arn, matching: *interfaces, outcome: *left}
  aws_autoscaling_group:
    needs: linked-role
    matching: ^autoscaling\.
    outcome: &linked IAM refuses to delete a service-linked role that is in use.
    errors: &linked_error IAM Service Linked Role .* delete.* unexpected state 'FAILED'
  aws_ecs_cluster: {needs: linked-role, matching: '^ecs\.', outcome: *linked, errors: *linked_error}
  aws_eks_cluster: {needs: linked-role, matching: '^eks\.', outcome: *linked, errors: *linked_error}
  aws_eks_node_group: {needs: linked-role, matching: '^eks-nodegroup\.', outcome: *linked, errors: *linked_error}
  aws_elasticache_replication_group: {needs: linked-role, matching: '^elasticache\.', outcome: *linked, errors: *linked_error}
  aws_elasticsearch_domain: {needs: linked-role, matching: '^(es|opensearchservice)\.', outcome: *linked, errors: *linked_error}
  aws_opensearch_domain: {needs: linked-role, matching: '^(es|opensearchservice)\.', outcome: *linked, errors: *linked_error}
  aws_db_instance: {needs: linked-role, matching: '^rds\.', outcome: *linked, errors: *linked_error}
  aws_rds_cluster: {needs: linked-role, matching: '^rds\.', outcome: *linked, errors: *linked_error}
  aws_guardduty_detector: {needs: linked-role, matching: '^guardduty\.', outcome: *linked, errors: *linked_error}
  aws_config_configuration_recorder: {needs: linked-role, matching: '^config\.', outcome: *linked, errors: *linked_error}
