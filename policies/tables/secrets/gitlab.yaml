rows:
  "gitlab_*_variable": {arguments: value}
