# Each row has its edits in tests/lab/replacement_cases/. A `default` is what the service's documentation gives.
rows:
  # Databases
  google_sql_database_instance:
    - {argument: encryption_key_name, default: ""}
    - {argument: settings.disk_size, when: "new < old && after.settings.disk_autoresize == `false`"}
    - {argument: settings.disk_type, default: PD_SSD}
  google_spanner_database: {argument: database_dialect, default: GOOGLE_STANDARD_SQL}
  google_firestore_database: {argument: database_edition, default: STANDARD}
  google_bigtable_instance:
    # Clusters are matched by their ids, and may come and go.
    - argument: cluster
      when: >-
        new[?contains(old[*].cluster_id, cluster_id) && (
          !contains(
            old[*].[cluster_id, storage_type == 'HDD', kms_key_name, node_scaling_factor == 'NodeScalingFactor2X'],
            [cluster_id, storage_type == 'HDD', kms_key_name, node_scaling_factor == 'NodeScalingFactor2X'])
          || zone && contains(old[?zone].cluster_id, cluster_id) && !contains(old[*].[cluster_id, zone], [cluster_id, zone]))]
  google_bigtable_table:
    - {argument: automated_backup_policy, in_place: any}
    - {argument: column_family, in_place: any}
  google_bigquery_table:
    # In turn: a column is renamed; becomes REQUIRED; changes its type or whether it repeats; loses a nested field.
    - argument: schema
      when: >-
        old && (
          from_json(old)[?!contains(from_json(new)[*].name, name)]
            && from_json(new)[?!contains(from_json(old)[*].name, name)]
          || from_json(new)[?mode == 'REQUIRED' && !contains(from_json(old)[?mode == 'REQUIRED'].name, name)]
          || from_json(new)[?contains(from_json(old)[*].name, name) && !contains(
               map(&[name, capture(lower(type), '^(int|float|bool|.*)'), mode == 'REPEATED'], from_json(old)),
               [name, capture(lower(type), '^(int|float|bool|.*)'), mode == 'REPEATED'])]
          || (walk(from_json(old)[?contains(from_json(new)[*].name, name)])[?key == 'name']
              | [?!contains(walk(from_json(new))[?key == 'name'].value, value)]))
  google_redis_instance:
    - argument: redis_version
      when: >-
        old && !ends_with(old, 'X') && !ends_with(new, 'X')
        && version_certainly(join('.', split(new, '_')[1:]), concat('< ', join('.', split(old, '_')[1:])))

  # Disks and keys
  google_compute_disk:
    - {argument: provisioned_iops, when: "!contains(not_null(after.type, ''), 'hyperdisk')"}
    - {argument: enable_confidential_compute, default: false}
  google_kms_crypto_key:
    - {argument: destroy_scheduled_duration, default: 2592000s}
    - {argument: import_only, default: false}
    - {argument: version_template.protection_level, default: SOFTWARE}

  # What cannot be had back the same
  google_compute_address: {argument: network_tier, default: PREMIUM}
  google_dns_managed_zone: {argument: forwarding_config, in_place: any}
  google_container_cluster: {argument: default_max_pods_per_node, default: 110}

  # Common types that hold no data
  google_compute_subnetwork:
    # A range can only be widened.
    - argument: ip_cidr_range
      when: >-
        old && (capture(new, '/(\d+)') >= capture(old, '/(\d+)')
                || capture(new, '/(\d+)') >= `16` && capture(new, '\d+\.\d+') != capture(old, '\d+\.\d+'))
