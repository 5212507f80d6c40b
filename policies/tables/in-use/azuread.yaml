rows:
  azuread_conditional_access_policy: {arguments: [conditions.locations]}
