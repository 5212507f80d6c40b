rows:
  datadog_child_organization:
    {leaves: "the organisation, which only Datadog's support can remove", remedy: Keep it in a stack that stays., billed: true}
  datadog_organization_settings: {}
