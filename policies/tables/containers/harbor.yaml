rows:
  harbor_project: {holds: repositories, argument: force_destroy, filled: by-use}
