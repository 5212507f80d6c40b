rows:
  github_repository: [{argument: fork, maybe: any}, {argument: source_owner, maybe: any}, {argument: source_repo, maybe: any}]
