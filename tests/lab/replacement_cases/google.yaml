google_sql_database_instance:
  settings.disk_size: [[20, 10], [20, 10, &fixed {settings.disk_autoresize: false}], [10, 20, *fixed]]
google_bigtable_instance:
  cluster:
    - [[&one {cluster_id: cluster-1, zone: us-east1-b}], [{cluster_id: cluster-2, zone: us-east1-c}, *one]]
    - [[*one], [{<<: *one, num_nodes: 3, storage_type: SSD}]]
    - [[*one], [{<<: *one, storage_type: HDD}]]
    - [[*one], [{<<: *one, node_scaling_factor: NodeScalingFactor2X}]]
    - [[*one], [{<<: *one, zone: us-east1-c}]]
google_bigtable_table:
  automated_backup_policy: [[0, [{retention_period: 72h, frequency: 24h}]]]
  column_family: [[[{family: a}], [{family: b}]]]
google_bigquery_table:
  schema:
    - [&a '[{"name": "a", "type": "INT64"}]', &ab '[{"name": "a", "type": "INT64"}, {"name": "b", "type": "DATE"}]']
    - [*ab, *a]
    - [*a, '[{"name": "b", "type": "INT64"}]']
    - [*a, '[{"name": "a", "type": "INTEGER", "mode": "NULLABLE", "description": "d"}]']
    - [*a, '[{"name": "a", "type": "STRING"}]']
    - [*a, &required '[{"name": "a", "type": "INT64", "mode": "REQUIRED"}]']
    - [*required, *a]
    - [*a, '[{"name": "a", "type": "INT64", "mode": "REPEATED"}]']
    - - &nested '[{"name": "r", "type": "RECORD", "fields": [{"name": "x", "type": "DATE"}]}]'
      - &more '[{"name": "r", "type": "RECORD", "fields": [{"name": "x", "type": "DATE"}, {"name": "y", "type": "DATE"}]}]'
    - [*more, *nested]
google_redis_instance:
  redis_version: [[REDIS_7_0, REDIS_7_2], [REDIS_7_2, REDIS_7_0], [REDIS_7_0, REDIS_6_X], [REDIS_6_X, REDIS_5_0]]
google_compute_disk:
  provisioned_iops: [[10000, 20000, {type: pd-extreme}], [10000, 20000, {type: hyperdisk-extreme}]]
google_compute_subnetwork:
  ip_cidr_range: [[10.1.0.0/24, 10.1.0.0/20], [10.1.0.0/20, 10.1.0.0/24], [10.1.0.0/24, 10.2.0.0/20], [10.1.0.0/24, 10.1.1.0/24]]
google_dns_managed_zone:
  forwarding_config: [[0, &server [{target_name_servers: [{ipv4_address: 10.0.0.1}]}]], [*server, [{target_name_servers: [{ipv4_address: 10.0.0.2}]}]]]
