rows:
  azurerm_api_management_policy: {target: api_management_id, takes: "resets the service's global policy, for all its APIs"}
  azurerm_security_center_subscription_pricing: {takes: puts the whole subscription on the free tier of Defender}
