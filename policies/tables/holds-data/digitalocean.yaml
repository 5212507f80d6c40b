rows:
  digitalocean_container_registry: {what: registry}
  digitalocean_database_cluster: {what: database cluster}
  digitalocean_database_db: {what: database}
  digitalocean_database_kafka_topic: {what: topic}
  digitalocean_domain: {what: DNS zone}
  digitalocean_droplet_snapshot: {what: snapshot}
  digitalocean_kubernetes_cluster: {what: cluster}
  digitalocean_reserved_ip: {what: static address}
  digitalocean_spaces_bucket: {what: bucket}
  digitalocean_volume: {what: volume}
  digitalocean_volume_snapshot: {what: snapshot}
