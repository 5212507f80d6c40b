rows:
  digitalocean_container_registry: [{argument: name}, {argument: region, computed: true}]
  digitalocean_database_cluster:
    - {argument: name}
    - {argument: engine, maybe: any}
    - {argument: private_network_uuid, computed: true}
    - {argument: project_id, computed: true}
  digitalocean_database_db: [{argument: cluster_id}, {argument: name}]
  digitalocean_database_kafka_topic: [{argument: cluster_id}, {argument: name}]
  digitalocean_domain: [{argument: name}, {argument: ip_address}]
  digitalocean_droplet_snapshot: [{argument: droplet_id}, {argument: name}]
  digitalocean_kubernetes_cluster:
    - {argument: region, ignores: case}
    - {argument: vpc_uuid, computed: true}
    - {argument: worker_subnet_uuid, computed: true}
    - {argument: cluster_subnet, computed: true}
    - {argument: service_subnet, computed: true}
    - {argument: isolated_workers}
  digitalocean_reserved_ip: {argument: region, ignores: case}
  digitalocean_spaces_bucket: {argument: region, default: nyc3, ignores: case}
  digitalocean_volume:
    - {argument: name}
    - {argument: region, ignores: case}
    - {argument: description}
    - {argument: snapshot_id}
    - {argument: initial_filesystem_type}
    - {argument: initial_filesystem_label}
  digitalocean_volume_snapshot: [{argument: name}, {argument: volume_id}]
