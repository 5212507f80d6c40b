rows:
  azuread_named_location: {}
