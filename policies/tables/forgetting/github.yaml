rows:
  github_repository: {argument: archive_on_destroy, leaves: an archived repository of its name, nature: accident}
