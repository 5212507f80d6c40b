rows:
  digitalocean_database_db: {container: digitalocean_database_cluster, by: cluster_id}
  digitalocean_database_kafka_topic: {container: digitalocean_database_cluster, by: cluster_id}
  digitalocean_database_user: {container: digitalocean_database_cluster, by: cluster_id}
  digitalocean_record: {container: digitalocean_domain, by: domain}
  digitalocean_spaces_bucket_object: {container: digitalocean_spaces_bucket, by: bucket}
