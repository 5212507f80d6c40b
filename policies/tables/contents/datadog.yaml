rows:
  datadog_team_link: {container: datadog_team, by: team_id}
  datadog_team_membership: {container: datadog_team, by: team_id}
