rows:
  aws_iam_role_policy: {gives: role-policy, by: role}
  aws_iam_role_policy_attachment:
    - {gives: role-policy, by: role}
    - {gives: account-policy, which: policy_arn}
  aws_iam_policy_attachment:
    - {gives: role-policy, by: roles}
    - {gives: user-policy, by: users}
  aws_iam_user_policy: &user {gives: user-policy, by: user}
  aws_iam_user_policy_attachment: *user
  aws_iam_user_group_membership: *user
  aws_iam_role: {gives: identity, by: name}
  aws_lakeformation_data_lake_settings: {gives: lake-admin, when: {admins: true}}
  aws_opensearch_domain_policy: &domain {gives: domain-policy, by: domain_name}
  aws_elasticsearch_domain_policy: *domain
  aws_opensearchserverless_access_policy: {gives: collection-policy}
  aws_ram_resource_association: {gives: shared-resource, by: resource_arn}
  aws_rds_cluster_instance: &instance {gives: server, by: cluster_identifier}
  aws_docdb_cluster_instance: *instance
  aws_route53_record: {gives: address, by: name}
  aws_security_group_rule:
    {gives: ingress, by: security_group_id, when: {type: ingress, cidr_blocks: true}}
  aws_vpc_security_group_ingress_rule: {gives: ingress, by: security_group_id, when: {cidr_ipv4: true}}
  aws_servicecatalog_principal_portfolio_association: {gives: portfolio}
  aws_servicecatalog_constraint: &product {gives: product, by: product_id}
  aws_servicecatalog_product_portfolio_association: *product
  aws_eks_access_policy_association:
    - {gives: cluster-access, by: cluster_name, caller: principal_arn}
    - {gives: cluster-access, by: principal_arn}
  aws_iam_service_linked_role: {gives: linked-role, which: aws_service_name}
