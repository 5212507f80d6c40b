rows:
  digitalocean_database_firewall: {whole: digitalocean_database_cluster, by: cluster_id}
  digitalocean_database_*_config: {whole: digitalocean_database_cluster, by: cluster_id}
  digitalocean_spaces_bucket_cors_configuration: {whole: digitalocean_spaces_bucket, by: bucket}
  digitalocean_spaces_bucket_policy: {whole: digitalocean_spaces_bucket, by: bucket}
