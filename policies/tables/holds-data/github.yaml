rows:
  github_repository: {what: repository}
