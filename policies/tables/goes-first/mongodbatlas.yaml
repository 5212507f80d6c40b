rows:
  mongodbatlas_advanced_cluster: &cluster
    - {before: mongodbatlas_network_container, by: project_id, outcome: A container cannot be deleted while its project has a cluster.}
    - before: mongodbatlas_encryption_at_rest
      by: project_id
      when: {encryption_at_rest_provider: AWS|AZURE|GCP}
      outcome: Encryption cannot be turned off while a cluster uses it.
  mongodbatlas_cluster: *cluster
