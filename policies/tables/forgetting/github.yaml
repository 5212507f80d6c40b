rows:
  github_repository: {argument: archive_on_destroy, leaves: an archived repository that keeps the name, nature: accident}
