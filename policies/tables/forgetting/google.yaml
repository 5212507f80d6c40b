rows:
  google_app_engine_flexible_app_version: {argument: noop_on_destroy}
  google_app_engine_standard_app_version: {argument: noop_on_destroy}
  google_backup_dr_restore_workload: {argument: delete_restored_instance, forgets: false, deletes: true, leaves: what it restored, nature: accident}
  google_compute_disk: {argument: create_snapshot_before_destroy, leaves: a snapshot}
  google_compute_instance: {argument: boot_disk.auto_delete, forgets: false, deletes: true, leaves: its boot disk, nature: accident, unless: boot_disk.source}
  google_compute_instance_from_template: {argument: boot_disk.auto_delete, forgets: false, deletes: true, leaves: its boot disk, nature: accident, unless: boot_disk.source}
  google_compute_instance_group_manager:
    - {argument: stateful_disk.delete_rule, forgets: NEVER, deletes: ON_PERMANENT_INSTANCE_DELETION, by_default: true, leaves: its stateful disks}
    - {argument: stateful_external_ip.delete_rule, forgets: NEVER, deletes: ON_PERMANENT_INSTANCE_DELETION, by_default: true, leaves: its external addresses}
    - {argument: stateful_internal_ip.delete_rule, forgets: NEVER, deletes: ON_PERMANENT_INSTANCE_DELETION, by_default: true, leaves: its internal addresses}
  google_compute_instance_template: {argument: disk.auto_delete, forgets: false, deletes: true, leaves: the disks of its instances}
  google_compute_per_instance_config:
    - {argument: preserved_state.disk.delete_rule, forgets: NEVER, deletes: ON_PERMANENT_INSTANCE_DELETION, by_default: true, leaves: its disks}
    - {argument: preserved_state.external_ip.auto_delete, forgets: NEVER, deletes: ON_PERMANENT_INSTANCE_DELETION, by_default: true, leaves: its external addresses}
    - {argument: preserved_state.internal_ip.auto_delete, forgets: NEVER, deletes: ON_PERMANENT_INSTANCE_DELETION, by_default: true, leaves: its internal addresses}
  google_compute_region_disk: {argument: create_snapshot_before_destroy, leaves: a snapshot}
  google_compute_region_instance_group_manager:
    - {argument: stateful_disk.delete_rule, forgets: NEVER, deletes: ON_PERMANENT_INSTANCE_DELETION, by_default: true, leaves: its stateful disks}
    - {argument: stateful_external_ip.delete_rule, forgets: NEVER, deletes: ON_PERMANENT_INSTANCE_DELETION, by_default: true, leaves: its external addresses}
    - {argument: stateful_internal_ip.delete_rule, forgets: NEVER, deletes: ON_PERMANENT_INSTANCE_DELETION, by_default: true, leaves: its internal addresses}
  google_compute_region_instance_template: {argument: disk.auto_delete, forgets: false, deletes: true, leaves: the disks of its instances}
  google_compute_region_per_instance_config:
    - {argument: preserved_state.disk.delete_rule, forgets: NEVER, deletes: ON_PERMANENT_INSTANCE_DELETION, by_default: true, leaves: its disks}
    - {argument: preserved_state.external_ip.auto_delete, forgets: NEVER, deletes: ON_PERMANENT_INSTANCE_DELETION, by_default: true, leaves: its external addresses}
    - {argument: preserved_state.internal_ip.auto_delete, forgets: NEVER, deletes: ON_PERMANENT_INSTANCE_DELETION, by_default: true, leaves: its internal addresses}
  google_deployment_manager_deployment: {argument: delete_policy, forgets: ABANDON, deletes: DELETE, leaves: all that it deployed, nature: accident}
  google_dialogflow_cx_agent: {argument: delete_chat_engine_on_destroy, forgets: false, deletes: true, by_default: true, leaves: any chat engine that it got for a data store}
  google_iam_workforce_pool_provider_scim_tenant: {argument: hard_delete, forgets: false, deletes: true, by_default: true, leaves: a soft-deleted copy}
  google_notebooks_instance: {argument: no_remove_data_disk, leaves: its data disk, nature: accident}
  google_sql_database_instance: {argument: settings.retain_backups_on_delete, leaves: its backups}
  google_vmwareengine_private_cloud: {argument: deletion_delay_hours, forgets: 8, deletes: 0, leaves: the private cloud for 8 hours}
  google_netapp_volume_replication:
    {argument: delete_destination_volume, forgets: false, deletes: true, by_default: true, leaves: its destination volume}
  google_network_services_gateway:
    argument: delete_swg_autogen_router_on_destroy
    forgets: false
    deletes: true
    by_default: true
    leaves: the router that it made
    when: type
    matches: SECURE_WEB_GATEWAY
  google_workstations_workstation_config:
    - {argument: persistent_directories.gce_hd.reclaim_policy, forgets: RETAIN, deletes: DELETE, leaves: the disks of its workstations}
    - {argument: persistent_directories.gce_pd.reclaim_policy, forgets: RETAIN, deletes: DELETE, leaves: the disks of its workstations}
