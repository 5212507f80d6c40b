rows:
  azurerm_cognitive_account_project: {parent: cognitive_account_id, versions: < 5.2.0, errors: &busy Another operation is being performed on the parent resource}
  azurerm_cognitive_deployment: {parent: cognitive_account_id, versions: < 3.70.0, errors: *busy}
  azurerm_federated_identity_credential:
    {parent: parent_id, versions: < 3.40.0, errors: Concurrent Federated Identity Credentials writes under the same managed identity}
  azurerm_kubernetes_cluster_node_pool:
    {parent: kubernetes_cluster_id, versions: < 3.0.0, errors: The operation was overriden and canceled by a later operation}
  azurerm_mysql_flexible_server_configuration: {parent: server_name, versions: < 3.112.0}
  azurerm_postgresql_flexible_server_configuration: {parent: server_id, versions: < 4.5.0}
