rows:
  azurerm_app_service_certificate: {replaced_by: a renewal, errors: [deleting App Service Certificate.*409]}
  azurerm_app_service_plan: {errors: [Server farm .* cannot be deleted because it has web app]}
  azurerm_application_security_group: {}
  azurerm_cdn_frontdoor_custom_domain: {}
  azurerm_cdn_frontdoor_origin_group: {errors: [still associated with a route]}
  azurerm_cdn_frontdoor_rule_set: {errors: [still associated with a route]}
  azurerm_firewall_policy: {errors: [deleting Firewall Policy]}
  azurerm_frontdoor_firewall_policy: {}
  azurerm_ip_group: {errors: [deleting IP Group]}
  azurerm_lb_backend_address_pool:
    - users: [azurerm_linux_virtual_machine_scale_set, azurerm_orchestrated_virtual_machine_scale_set, azurerm_windows_virtual_machine_scale_set]
    - {everywhere: true}
  azurerm_lb_nat_pool: {errors: [LoadBalancerInboundNatPoolInUseByVirtualMachineScaleSet]}
  azurerm_lb_probe: {everywhere: true}
  azurerm_managed_disk: {}
  azurerm_network_ddos_protection_plan: {}
  azurerm_network_interface: {errors: [NicInUse], everywhere: true}
  azurerm_network_security_group: {}
  azurerm_policy_definition: {replaced_by: the removal of a parameter, errors: [InvalidDeletePolicyDefinitionRequest]}
  azurerm_public_ip: {errors: [PublicIPAddressCannotBeDeleted]}
  azurerm_public_ip_prefix: {}
  azurerm_route_table: {}
  azurerm_service_plan: {errors: [Server farm .* cannot be deleted because it has web app]}
  azurerm_subnet: {errors: [InUseSubnetCannotBeDeleted], everywhere: true}
  azurerm_subnet_service_endpoint_storage_policy: {}
  azurerm_web_application_firewall_policy: {errors: [deleting Application Gateway Web Application Firewall Policy]}
