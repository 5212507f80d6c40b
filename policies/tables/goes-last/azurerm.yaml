rows:
  azurerm_backup_container_storage_account: {by: storage_account_id}
  azurerm_cdn_frontdoor_origin: {by: cdn_frontdoor_origin_group_id}
  azurerm_lb_rule: {by: probe_id}
  azurerm_log_analytics_linked_service: {by: workspace_id}
  azurerm_sentinel_log_analytics_workspace_onboarding: {by: workspace_id}
  azurerm_subnet_network_security_group_association: {by: subnet_id}
  azurerm_subnet_route_table_association: {by: subnet_id}
  azurerm_virtual_network_gateway: {by: ip_configuration.subnet_id, via: virtual_network_name}
