rows:
  datadog_org_group_membership:
    blocks: datadog_org_group
    by: org_group_id
    because: destroying a membership only forgets it, so the group still has members
    remedy: Move the members to another group, and apply before destroying.
