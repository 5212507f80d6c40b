rows:
  mongodbatlas_database_user: {container: mongodbatlas_project, by: project_id}
  mongodbatlas_search_index: &in-cluster
    [{container: mongodbatlas_advanced_cluster, by: cluster_name}, {container: mongodbatlas_cluster, by: cluster_name}]
  mongodbatlas_online_archive: *in-cluster
