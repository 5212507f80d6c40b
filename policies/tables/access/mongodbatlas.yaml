rows:
  mongodbatlas_project_ip_access_list: {gives: firewall, by: project_id}
  mongodbatlas_database_user: {gives: identity, by: username}
