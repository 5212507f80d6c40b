rows:
  github_membership:
    unless: downgrade_on_destroy
    takes: removes the person from the organisation, even if they were a member before
    remedy: Set downgrade_on_destroy = true, and apply.
  github_organization_settings: {takes: "resets the live organisation's settings, and sets its billing address to a placeholder"}
  github_repository_collaborators:
    {target: repository, takes: removes every collaborator of the repository, remedy: Use github_repository_collaborator.}
  github_team_members: {target: [team_id, team_slug], takes: removes every member of the team, remedy: Use github_team_membership.}
