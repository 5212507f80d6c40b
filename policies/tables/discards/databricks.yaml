rows:
  databricks_service_principal:
    - {argument: force_delete_home_dir, takes: deletes its home directory}
    - {argument: force_delete_repos, takes: deletes its repositories}
  databricks_user:
    - {argument: force_delete_home_dir, takes: deletes the user's home directory}
    - {argument: force_delete_repos, takes: deletes the user's repositories}
