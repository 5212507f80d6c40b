# Arguments whose names say that they govern a delete, by the reason why no table has a row for them. `*` matches anything.
# "rule ID" means that this rule reads them.
rule aws-asg-scale-in-protection:
  - "aws_autoscaling_group: force_delete"
  - "aws_autoscaling_group: protect_from_scale_in"
rule aws-athena-not-emptied: ["aws_athena_workgroup: force_destroy"]
rule aws-compliance-retention-lock: ["aws_backup_vault_lock_configuration: changeable_for_days"]
rule aws-db-final-snapshot-unnamed: ["aws_lightsail_database: skip_final_snapshot"]
rule aws-ebs-volume-detached-while-mounted: ["aws_volume_attachment: *"]
rule aws-ecr-repository-not-emptied: ["aws_ecr*_repository: force_de*"]
rule aws-emr-security-groups-left-linked: ["aws_security_group: revoke_rules_on_delete"]
rule aws-fleet-leaves-instances-running: ["aws_*_fleet*: terminate_instances*"]
rule aws-instance-termination-protection: ["aws_instance: disable_api_termination", "aws_instance: force_destroy"]
rule aws-not-deleted-on-termination:
  - "aws_instance: *_block_device.delete_on_termination"
  - "aws_launch_*: *.delete_on_termination"
  - "aws_spot_instance_request: *_block_device.delete_on_termination"
rule aws-organizations-account-not-removable: ["aws_organizations_account: close_on_deletion"]
rule aws-s3-bucket-may-hold-objects: ["aws_s3_directory_bucket: force_destroy"]
rule aws-secret-name-held-after-destroy: ["aws_secretsmanager_secret: recovery_window_in_days"]
rule azure-immutability-enabled: ["azurerm_*_vault: immutability", "azurerm_storage_container_immutability_policy: locked"]
rule azure-management-lock-removed-too-late: ["azurerm_management_lock: lock_level"]
rule azure-netapp-volume-protected-by-default: ["azurerm: features.netapp.prevent_volume_destruction"]
rule azure-recovery-vault-holds-backups: ["azurerm_recovery_services_vault: soft_delete_enabled"]
rule azure-soft-deleted-name-reserved:
  - "azurerm: features.cognitive_account.purge_soft_delete_on_destroy"
  - "azurerm: features.machine_learning.purge_soft_deleted_workspace_on_destroy"
rule azure-vm-disks-left-behind:
  - "azurerm: features.virtual_machine.delete_os_disk_on_deletion"
  - "azurerm_virtual_machine: delete_*_on_termination"
rule gcp-deletion-protection-enabled: ["google*: deletion_policy"]
rule gcp-project-service-disabled-on-destroy: ["google_project_service: disable_*"]
rule gcp-storage-bucket-retention: ["google_storage_bucket: retention_policy.is_locked"]
rule k8s-volume-claims-leaked: ["kubernetes_stateful_set*: *.when_deleted"]

It only hurries a delete that succeeds without it:
  - "aws_autoscaling_group: force_delete_warm_pool"
  - "aws_ecs_service: force_delete"
  - "aws_ecs_task_set: force_delete"
  - "aws_kinesisanalyticsv2_application: force_stop"
  - "aws_lambda_function: replace_security_groups_on_destroy"
  - "aws_m2_deployment: force_stop"
  - "azurerm: features.virtual_machine_scale_set.*"
  - "google_netapp_volume_replication: force_stopping"
The wait cannot be turned off, and keeps no name taken:
  - "aws_kms_*key: deletion_window_in_days"
  - "aws_paymentcryptography_key: deletion_window_in_days"
What stays goes with its parent, or is a resource of its own:
  - "aws_eks_addon: preserve"
  - "aws_instance: network_interface.delete_on_termination"
  - "aws_spot_instance_request: network_interface.delete_on_termination"
  - "google_compute_*per_instance_config: remove_instance_*on_destroy"
The block does not show whether it is needed:
  - "aws_cloudwatch_event_*: force_destroy" # only for a rule that another service made
  - "aws_dataexchange_revision_assets: force_destroy"
  - "aws_rds_cluster_instance: force_destroy" # only in a replica cluster
  - "google_bigquery_analytics_hub_listing: delete_commercial"
  - "helm_release: disable_webhooks" # only for a chart with delete hooks
This resource's delete goes ahead with either value:
  - "aws_default_security_group: revoke_rules_on_delete"
  - "aws_kms_grant: retire_on_delete"
  - "aws_launch_template: disable_api_termination"
  - "aws_neptune_cluster_instance: skip_final_snapshot"
  - "aws_quicksight_account_settings: termination_protection_enabled"
  - "azurerm_blueprint_assignment: lock_mode"
  - "azurerm_shared_image_version: deletion_of_replicated_locations_enabled"
EC2 has no termination protection for Spot Instances:
  - "aws_spot_instance_request: disable_api_termination"
  - "aws_spot_instance_request: force_destroy"
It only qualifies another argument:
  - "google_compute_*disk: create_snapshot_before_destroy_prefix"
  - "google_filestore_instance: deletion_protection_reason"
  - "google_gke_backup_backup_plan: retention_policy.locked"
  - "google_vmwareengine_private_cloud: send_deletion_delay_hours_if_zero"
It is about what the service does while it runs:
  - "aws_cloudformation_stack_set: auto_deployment.retain_stacks_on_account_removal"
  - "aws_ecs_capacity_provider: auto_scaling_group_provider.managed_termination_protection"
  - "aws_fms_policy: delete_unused_fm_managed_resources"
  - "azurerm_*_virtual_machine_scale_set: scale_in.force_deletion_enabled"
  - "google_alloydb_cluster: continuous_backup_config.recovery_window_days"
  - "google_healthcare_fhir_store: notification_configs.send_previous_resource_on_delete"
  - "google_kms_crypto_key: destroy_scheduled_duration"
  - "google_secret_manager_*secret: version_destroy_ttl"
  - "google_storage_batch_operations_job: put_object_hold.*"
  - "google_storage_transfer_job: *.temporary_hold"
Its effect on a destroy is not confirmed:
  - "azurerm_app_configuration_*: locked"
  - "azurerm_managed_application_definition: lock_level"
  - "google_backup_dr_restore_workload: compute_instance_restore_properties.*"
  - "google_dialogflow_cx_agent: locked"
  - "google_integration_connectors_connection: lock_config.locked"
  - "google_oracle_database_db_system: *.backup_deletion_policy"
