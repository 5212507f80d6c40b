# Names that policies use, and that the provider versions in .ci/tools.txt do not have.
# An argument is listed under the first of the types that share its expression.
aws before 5.0:
  - "aws_ecs_cluster: capacity_providers"
aws before 6.0:
  - "aws_acm_certificate: compute_environment_name" # of aws_batch_compute_environment, as the next two are
  - "aws_alb_target_group: compute_environment_name"
  - "aws_alb_target_group: compute_environment_name_prefix"
  - "aws_batch_job_queue: compute_environments"
  - "aws_flow_log: log_group_name"
  - aws_opsworks_instance
azurerm before 3.0:
  - "azurerm_kubernetes_cluster: addon_profile"
  - "azurerm_kubernetes_cluster: addon_profile.oms_agent"
  - "azurerm_kubernetes_cluster: oms_agent.enabled"
azurerm before 4.0:
  - azurerm_mariadb_database
  - azurerm_mariadb_server
  - azurerm_mysql_database
  - azurerm_mysql_firewall_rule
  - azurerm_mysql_server
  - azurerm_sql_database
  - azurerm_sql_managed_instance
  - azurerm_sql_server
  - azurerm_template_deployment
google before 4.0:
  - "google_*: additional_zones" # of google_container_cluster, as the next is
  - "google_*: master_auth.username"
helm before 2.0:
  - "helm_release: set_string"
google-beta:
  - google_api_gateway_api_config
  - google_api_gateway_gateway
  - google_dataflow_flex_template_job
  - google_dataform_repository
  - "google_api_gateway_*"
  - "google_*_service_identity"
  - google_firebase_database_instance
google after 7.33:
  - google_apigee_environment_debugmask
  - google_artifact_registry_project_config
  - google_chronicle_environment
  - google_oracle_database_goldengate_connection
  - google_oracle_database_goldengate_connection_assignment
  - google_oracle_database_goldengate_deployment
  - "google_workbench_instance: enable_deletion_protection"
in no version:
  - kubernetes_kind # what teardown calls the kind that a CustomResourceDefinition makes
