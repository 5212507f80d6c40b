google_alloydb_cluster: {network_config.network: null, "database_version?": [POSTGRES_15, POSTGRES_16]}
google_artifact_registry_repository: {format: [DOCKER, NPM], location: [europe-west1, us-east1]}
google_bigquery_dataset: {"location?": [EU, europe-west1]}
google_bigquery_table:
  schema: ['[{"name":"alpha","type":"STRING"}]', '[{"name":"bravo","type":"STRING"}]']
google_bigtable_instance: {cluster.cluster_id: [alpha-cluster, bravo-cluster], cluster.zone: [us-east1-b, us-east1-c]}
google_bigtable_table:
google_cloud_run_v2_service:
google_compute_address:
google_compute_disk: {size: [20, 50, 100], "type?": [pd-ssd, pd-balanced]}
google_compute_firewall: {allow.protocol: [tcp, udp], source_ranges: [10.1.0.0/16, 10.2.0.0/16]}
google_compute_global_address:
google_compute_instance: {network_interface.network: null, boot_disk.initialize_params.image: null}
google_compute_network:
google_compute_subnetwork: {ip_cidr_range: null}
google_composer_environment:
google_container_cluster: {location: [europe-west1, us-east1], initial_node_count: [1, 2]}
google_container_node_pool: {name: null}
google_dns_managed_zone: {dns_name: [alpha.example.test., bravo.example.test.]}
google_filestore_instance: {tier: [BASIC_HDD, BASIC_SSD], file_shares.capacity_gb: [1024, 2560], networks.modes: [MODE_IPV4]}
google_firestore_database:
google_kms_crypto_key: {"rotation_period?": [100000s, 200000s]}
google_project: {project_id: [alpha-project, bravo-project]}
google_project_iam_member: {member: ["user:alpha@example.test", "user:bravo@example.test"]}
google_pubsub_subscription:
google_pubsub_topic:
google_redis_instance: {"redis_version?": [REDIS_5_0, REDIS_7_0, REDIS_7_2]}
google_secret_manager_secret: {replication.auto: null}
google_service_account: {account_id: [alpha-account, bravo-account]}
google_spanner_database: {"ddl?": [CREATE TABLE alpha, CREATE TABLE bravo]}
google_spanner_instance: {name: [alpha-instance, bravo-instance], num_nodes: [1, 2]}
google_sql_database:
google_sql_database_instance:
  name: null
  database_version: [POSTGRES_15, POSTGRES_16]
  settings.tier: [db-f1-micro, db-g1-small]
  settings.ip_configuration.private_network?: [projects/alpha-project/global/networks/alpha, projects/alpha-project/global/networks/bravo]
google_storage_bucket: {location: [EU, US]}
