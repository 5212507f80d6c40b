rows:
  github_branch: {container: github_repository, by: repository}
  github_issue: {container: github_repository, by: repository}
  github_release: {container: github_repository, by: repository}
  github_repository_file: {container: github_repository, by: repository}
