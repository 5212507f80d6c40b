rows:
  azurerm_app_service: {arguments: [app_service_plan_id]}
  azurerm_app_service_custom_hostname_binding: {arguments: [thumbprint]}
  azurerm_application_gateway: {arguments: [firewall_policy_id, http_listener.firewall_policy_id, url_path_map, frontend_ip_configuration, gateway_ip_configuration]}
  azurerm_cdn_frontdoor_route: {arguments: [cdn_frontdoor_origin_group_id, cdn_frontdoor_rule_set_ids]}
  azurerm_cdn_frontdoor_rule: {arguments: [actions]}
  azurerm_cdn_frontdoor_security_policy: {arguments: [security_policies.firewall.association]}
  azurerm_firewall: {arguments: [firewall_policy_id, ip_configuration.public_ip_address_id]}
  azurerm_firewall_application_rule_collection: {arguments: [rule]}
  azurerm_firewall_nat_rule_collection: {arguments: [rule]}
  azurerm_firewall_network_rule_collection: {arguments: [rule]}
  azurerm_firewall_policy: {arguments: [base_policy_id]}
  azurerm_firewall_policy_rule_collection_group: {arguments: [application_rule_collection, nat_rule_collection.rule.source_ip_groups, network_rule_collection]}
  azurerm_frontdoor: {arguments: [frontend_endpoint]}
  azurerm_function_app: {arguments: [app_service_plan_id]}
  azurerm_lb: {arguments: [frontend_ip_configuration]}
  azurerm_lb_outbound_rule: {arguments: [backend_address_pool_id]}
  azurerm_lb_rule: {arguments: [backend_address_pool_ids, probe_id]}
  azurerm_linux_function_app: {arguments: [service_plan_id, virtual_network_subnet_id]}
  azurerm_linux_virtual_machine: {arguments: [network_interface_ids]}
  azurerm_linux_virtual_machine_scale_set: {arguments: [health_probe_id, network_interface]}
  azurerm_linux_web_app: {arguments: [service_plan_id, virtual_network_subnet_id]}
  azurerm_logic_app_standard: {arguments: [app_service_plan_id, virtual_network_subnet_id]}
  azurerm_management_group_policy_set_definition: {arguments: [policy_definition_reference]}
  azurerm_network_interface: {arguments: [ip_configuration]}
  azurerm_network_security_rule: {arguments: [destination_application_security_group_ids, source_application_security_group_ids]}
  azurerm_orchestrated_virtual_machine_scale_set: {arguments: [network_interface]}
  azurerm_policy_set_definition: {arguments: [policy_definition_reference]}
  azurerm_subnet: {arguments: [service_endpoint_policy_ids]}
  azurerm_virtual_machine: {arguments: [network_interface_ids, storage_data_disk]}
  azurerm_virtual_network: {arguments: [ddos_protection_plan, subnet]}
  azurerm_windows_function_app: {arguments: [service_plan_id, virtual_network_subnet_id]}
  azurerm_windows_virtual_machine: {arguments: [network_interface_ids]}
  azurerm_windows_virtual_machine_scale_set: {arguments: [health_probe_id, network_interface]}
  azurerm_windows_web_app: {arguments: [service_plan_id, virtual_network_subnet_id]}
