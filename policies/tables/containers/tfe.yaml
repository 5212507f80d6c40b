rows:
  tfe_workspace: {holds: resources under management, argument: force_delete, filled: by-use}
