rows:
  azurerm_private_dns_zone_virtual_network_link: {argument: private_dns_zone_name, type: azurerm_private_dns_zone}
  azurerm_subnet: {argument: virtual_network_name, type: azurerm_virtual_network}
