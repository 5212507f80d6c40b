rows:
  github_branch_default: {whole: github_repository, by: repository}
  github_branch_protection: {whole: github_repository, by: repository_id}
  github_branch_protection_v3: {whole: github_repository, by: repository}
  github_repository_collaborators: {whole: github_repository, by: repository}
  github_repository_ruleset: {whole: github_repository, by: repository}
  github_team_members: {whole: github_team, by: team_id}
  github_team_settings: {whole: github_team, by: team_id}
