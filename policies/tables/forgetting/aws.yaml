rows:
  aws_acmpca_certificate_authority: {argument: permanent_deletion_time_in_days, forgets: 30, deletes: 7, leaves: a deleted authority for 30 days}
  aws_ami: {argument: ebs_block_device.delete_on_termination, forgets: false, deletes: true, leaves: the volumes of its instances}
  aws_auditmanager_account_registration: {argument: deregister_on_destroy, forgets: false, deletes: true, by_default: true, leaves: Audit Manager switched on}
  aws_bedrock_guardrail_version: {argument: skip_destroy, leaves: the version}
  aws_bedrockagent_data_source: {argument: data_deletion_policy, forgets: RETAIN, deletes: DELETE, leaves: its data in the vector store}
  aws_cloudformation_stack_instances: {argument: retain_stacks, leaves: its stacks, nature: accident}
  aws_cloudformation_stack_set_instance: {argument: retain_stack, leaves: its stack, nature: accident}
  aws_cloudfront_distribution: {argument: retain_on_delete}
  aws_cloudwatch_log_group: {argument: skip_destroy}
  aws_db_instance: {argument: delete_automated_backups, forgets: false, deletes: true, leaves: its automated backups}
  aws_db_option_group: {argument: skip_destroy}
  aws_db_parameter_group: {argument: skip_destroy}
  aws_directory_service_trust: {argument: delete_associated_conditional_forwarder, forgets: false, deletes: true, by_default: true, leaves: its conditional forwarder}
  aws_dx_connection: {argument: skip_destroy}
  aws_ebs_volume: {argument: final_snapshot, leaves: a snapshot}
  aws_ecs_task_definition: {argument: skip_destroy, leaves: the revision}
  aws_fms_policy: {argument: delete_all_policy_resources, forgets: false, deletes: true, leaves: what the policy has made in each account}
  aws_fsx_lustre_file_system: {argument: skip_final_backup, forgets: false, deletes: true, leaves: a final backup}
  aws_fsx_ontap_volume: {argument: skip_final_backup, forgets: false, deletes: true, by_default: true, leaves: a final backup}
  aws_fsx_openzfs_file_system: {argument: skip_final_backup, forgets: false, deletes: true, by_default: true, leaves: a final backup}
  aws_fsx_windows_file_system: {argument: skip_final_backup, forgets: false, deletes: true, by_default: true, leaves: a final backup}
  aws_imagebuilder_component: {argument: skip_destroy, leaves: the version}
  aws_imagebuilder_container_recipe: {argument: instance_configuration.block_device_mapping.ebs.delete_on_termination, forgets: false, deletes: true, leaves: the volumes of its instances}
  aws_imagebuilder_image_recipe: {argument: block_device_mapping.ebs.delete_on_termination, forgets: false, deletes: true, leaves: the volumes of its instances}
  aws_instance: {argument: secondary_network_interface.delete_on_termination, forgets: false, deletes: true, leaves: a network interface}
  aws_lambda_function: {argument: skip_destroy}
  aws_lambda_layer_version: {argument: skip_destroy, leaves: the version}
  aws_lambda_layer_version_permission: {argument: skip_destroy, leaves: the permission}
  aws_lambda_provisioned_concurrency_config: {argument: skip_destroy, leaves: the provisioned concurrency}
  aws_launch_template: {argument: secondary_interfaces.delete_on_termination, forgets: false, deletes: true, leaves: the secondary interfaces of its instances}
  aws_mq_configuration: {argument: skip_destroy, leaves: the configuration}
  aws_organizations_policy: {argument: skip_destroy}
  aws_organizations_policy_attachment: {argument: skip_destroy, leaves: the policy attached}
  aws_quicksight_analysis: {argument: recovery_window_in_days, forgets: 30, deletes: 0, by_default: true, leaves: a deleted analysis for 30 days}
  aws_rds_cluster: {argument: delete_automated_backups, forgets: false, deletes: true, leaves: its automated backups}
  aws_s3_bucket_public_access_block: {argument: skip_destroy, leaves: the block on the bucket}
  aws_sagemaker_training_job: {argument: delete_model_packages_on_destroy, forgets: false, deletes: true, by_default: true, leaves: its model packages, when: model_package_config}
  aws_servicecatalog_provisioned_product: {argument: retain_physical_resources, leaves: its stack, nature: accident}
  aws_servicequotas_template_association: {argument: skip_destroy, leaves: the association}
  aws_shield_subscription: {argument: skip_destroy, leaves: its automatic renewal}
  aws_spot_fleet_request:
    - {argument: launch_specification.ebs_block_device.delete_on_termination, forgets: false, deletes: true, leaves: the volumes of its instances, nature: accident}
    - {argument: launch_specification.root_block_device.delete_on_termination, forgets: false, deletes: true, leaves: the volumes of its instances, nature: accident}
  aws_spot_instance_request: {argument: secondary_network_interface.delete_on_termination, forgets: false, deletes: true, leaves: a network interface}
  aws_synthetics_canary: {argument: delete_lambda, forgets: false, deletes: true, by_default: true, leaves: its Lambda function and layers}
  aws_workmail_organization:
    - {argument: delete_directory, forgets: false, deletes: true, by_default: true, leaves: its directory}
    - {argument: delete_identity_center_application, forgets: false, deletes: true, by_default: true, leaves: its Identity Center application}
