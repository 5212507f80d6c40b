rows:
  mongodbatlas_network_container: {by: project_id}
  mongodbatlas_encryption_at_rest: {by: project_id}
