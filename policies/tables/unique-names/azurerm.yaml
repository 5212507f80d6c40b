rows:
  azurerm_*: {argument: name}
