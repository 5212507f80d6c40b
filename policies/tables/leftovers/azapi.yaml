rows:
  azapi_resource_action:
    argument: action
    pattern: (?i)^(?!register$|list)
    unless: when
    within: resource_id
    leaves: what the action did
    remedy: Add an action with when = "destroy" that undoes it.
  azapi_update_resource: {leaves: the properties that it patched, within: [resource_id, parent_id]}
