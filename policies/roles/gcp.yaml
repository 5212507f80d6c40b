roles:
  google-protected-by-default:
    summary: A Google resource whose deletion protection is on when nothing sets it, in the provider version that is used
    members:
      - {type: google_bigtable_instance, where: "version_newest(provider.version, '>= 3.22.0')"}
      - {type: google_sql_database_instance, where: "version_newest(provider.version, '>= 3.44.0')"}
      - {type: google_spanner_database, where: "version_newest(provider.version, '>= 3.45.0')"}
      - {type: google_bigquery_table, where: "version_newest(provider.version, '>= 3.58.0')"}
      - {type: google_privateca_certificate_authority, where: "version_newest(provider.version, '>= 4.20.0')"}
      - {type: google_container_cluster, where: "version_newest(provider.version, '>= 5.0.0')"}
      - type:
          - google_active_directory_domain
          - google_cloud_run_v2_job
          - google_cloud_run_v2_service
          - google_folder
          - google_redis_cluster
        where: version_newest(provider.version, '>= 6.0.0')
      - {type: google_workflows_workflow, where: "version_newest(provider.version, '>= 6.11.0')"}
      - type:
          - google_oracle_database_autonomous_database
          - google_oracle_database_cloud_exadata_infrastructure
          - google_oracle_database_cloud_vm_cluster
        where: version_newest(provider.version, '>= 6.13.0')
      - {type: google_alloydb_cluster, where: "version_newest(provider.version, '>= 7.0.0')"}
      - type:
          - google_chronicle_environment
          - google_cloud_run_v2_worker_pool
          - google_compute_storage_pool
          - google_memorystore_instance
          - google_oracle_database_db_system
          - google_oracle_database_exadb_vm_cluster
          - google_oracle_database_exascale_db_storage_vault
          - google_oracle_database_goldengate_connection
          - google_oracle_database_goldengate_connection_assignment
          - google_oracle_database_odb_network
          - google_oracle_database_odb_subnet

facts:
  google_deletion_policy:
    summary: The deletion_policy that a Google resource has or takes from its provider block. Null leaves the type's default
    cases:
      - {role: google-without-deletion-policy, value: "`null`"}
      - type: "google_*"
        value: if(is_set(args.deletion_policy), args.deletion_policy, provider.args.deletion_policy)

functions:
  google_abandons:
    summary: Whether destroy only drops a Google resource from the state
    parameters: [holder]
    value: >-
      holder.facts.google_deletion_policy == 'ABANDON'
      || (holder.type == 'google_firestore_database' && !is_set(holder.facts.google_deletion_policy))

  google_policy_defaults_to:
    summary: Whether the author wrote no deletion_policy, so that the given default of a type or registry module holds
    parameters: [holder, default]
    value: >-
      !is_set(holder.facts.google_deletion_policy)
      || (holder.facts.google_deletion_policy == default && !written(holder.facts.google_deletion_policy))

  google_stays:
    summary: Whether the author has said, to Terraform or to the provider, that a Google resource outlives a destroy
    parameters: [holder]
    value: meant_to_stay(holder) || contains(['ABANDON', 'PREVENT'], holder.facts.google_deletion_policy)

  in_own_google_project:
    summary: Whether a resource is in a project that the same stack creates, and so goes with it
    parameters: [holder]
    value:
      exists:
        type: google_project
        where: >-
          refers_to(not_null(holder.args.project, holder.provider.args.project), @)
          || same(not_null(holder.args.project, holder.provider.args.project), args.project_id)
