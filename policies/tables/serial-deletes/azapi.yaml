rows:
  azapi_resource:
    parent: parent_id
    argument: type
    pattern: (?i)/(virtualNetworks/(subnets|virtualNetworkPeerings)|virtualHubs/\w+|federatedIdentityCredentials|accounts/(deployments|projects)|ruleCollectionGroups)@
    alike: type
    unless: locks
    remedy: Put the id of the parent in `locks` on each.
    errors: AnotherOperationInProgress
