rows:
  datadog_team_permission_setting: {whole: datadog_team, by: team_id}
