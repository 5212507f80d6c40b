rows:
  azurerm_backup_protected_file_share:
    {before: azurerm_backup_container_storage_account, by: source_storage_account_id, outcome: An account cannot be unregistered while a share in it is protected.}
  azurerm_cdn_frontdoor_route:
    {before: azurerm_cdn_frontdoor_origin, by: cdn_frontdoor_origin_group_id, outcome: &origin The last origin of a group cannot be deleted while the group is in use.}
  azurerm_cdn_frontdoor_rule:
    {before: azurerm_cdn_frontdoor_origin, by: actions.route_configuration_override_action.cdn_frontdoor_origin_group_id, outcome: *origin}
  azurerm_databricks_workspace:
    before: azurerm_subnet_network_security_group_association
    by: [custom_parameters.public_subnet_name, custom_parameters.private_subnet_name]
    outcome: &intent The subnet's network intent policy refuses that.
    errors: &intent_error NetworkSecurityGroupCannotBeRemovedDueToNipOnSubnet
  azurerm_kubernetes_cluster:
    before: azurerm_subnet_route_table_association
    by: default_node_pool.vnet_subnet_id
    when: {network_profile.outbound_type: userDefinedRouting}
    outcome: The nodes then lose their way out while the cluster still cleans up.
  "azurerm_*virtual_machine_scale_set":
    - before: azurerm_lb_rule
      by: health_probe_id
      outcome: A rule cannot be removed while a scale set uses its probe.
      errors: CannotRemoveRuleUsedByProbeUsedByVMSS
  azurerm_log_analytics_solution:
    before: azurerm_log_analytics_linked_service
    by: workspace_resource_id
    when: {solution_name: ^(Updates|ChangeTracking)$}
    outcome: A workspace cannot be unlinked from its Automation account while this solution is in it.
  azurerm_mssql_managed_instance:
    - {before: azurerm_subnet_network_security_group_association, by: subnet_id, outcome: *intent, errors: *intent_error}
    - {before: azurerm_subnet_route_table_association, by: subnet_id, outcome: *intent}
  "azurerm_sentinel_alert_rule_*": &sentinel
    {before: azurerm_sentinel_log_analytics_workspace_onboarding, by: log_analytics_workspace_id, outcome: "Sentinel is then off, and refuses the delete."}
  azurerm_sentinel_automation_rule: *sentinel
  "azurerm_sentinel_data_connector_*": *sentinel
  azurerm_sentinel_watchlist: *sentinel
  azurerm_virtual_network_peering:
    before: azurerm_virtual_network_gateway
    by: remote_virtual_network_id
    when: {use_remote_gateways: "true"}
    outcome: A gateway cannot be deleted while a peering uses it.
