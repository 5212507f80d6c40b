rows:
  digitalocean_database_*_config: {within: cluster_id}
  digitalocean_project:
    argument: resources
    within: resources
    leaves: the resources that it lists, which move to the default project
    remedy: Manage them in the same stack, if they should go too.
