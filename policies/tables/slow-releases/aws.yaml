rows:
  aws_api_gateway_domain_name:
    - {holds: aws_acm_certificate, by: certificate_arn, wait: 30m, errors: &used ResourceInUseException.*Certificate .* is in use}
  aws_bedrockagentcore_agent_runtime: &agent
    - {holds: aws_security_group, by: network_configuration, errors: &group resource sg-\w+ has a dependent object}
    - {holds: aws_subnet, by: network_configuration}
  aws_bedrockagentcore_browser: *agent
  aws_bedrockagentcore_code_interpreter: *agent
  aws_cognito_user_pool_domain: {holds: aws_acm_certificate, by: certificate_arn, wait: 20m, errors: *used}
  aws_sagemaker_model: {holds: aws_security_group, by: vpc_config, wait: 20m, retried: true, errors: *group}
  aws_subnet: &pool {holds: aws_vpc_ipam_pool, by: ipv4_ipam_pool_id, wait: 30m, errors: The CIDR has one or more allocations}
  aws_vpc_ipv4_cidr_block_association: *pool
