rows:
  azapi_resource:
    argument: type
    pattern: (?i)^Microsoft\.Authorization/role(Eligibility|Assignment)ScheduleRequests@
    because: the API has no delete for a schedule request
    remedy: Use the azurerm_pim resources, or send the request and its AdminRemove with azapi_resource_action.
    errors: does not support http method 'DELETE'
    recovery: Remove the assignment in the portal, drop the request with `terraform state rm`, and destroy again.
