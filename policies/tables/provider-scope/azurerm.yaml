rows:
  azurerm: {argument: subscription_id}
