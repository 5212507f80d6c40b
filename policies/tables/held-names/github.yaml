rows:
  github_repository: {name: name, argument: archive_on_destroy, held: by the archived repository}
