rows:
  databricks:
    - {needs: workspace, by: client_id, via: service_principal_id}
    - {needs: private-endpoint, by: [host, azure_workspace_resource_id], loses: its way to the workspace}
    - {needs: role, by: azure_client_id, via: [client_id, application_id]}
