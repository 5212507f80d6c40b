rows:
  azurerm_api_management: {feature: api_management.purge_soft_delete_on_destroy, forgets: false, deletes: true, leaves: a soft-deleted copy}
  azurerm_app_configuration:
    - {feature: app_configuration.purge_soft_delete_on_destroy, forgets: false, deletes: true, leaves: a soft-deleted copy}
    - {argument: purge_protection_enabled, leaves: a soft-deleted copy that cannot be purged}
  azurerm_backup_protected_vm:
    - {feature: recovery_service.vm_backup_stop_protection_and_retain_data_on_destroy, leaves: its backups}
    - {feature: recovery_service.vm_backup_suspend_protection_and_retain_data_on_destroy, leaves: its backups}
  azurerm_databricks_workspace:
    {feature: databricks_workspace.force_delete, forgets: false, deletes: true, by_default: true, leaves: any Unity Catalog data in its managed group}
  azurerm_key_vault:
    - {feature: key_vault.purge_soft_delete_on_destroy, forgets: false, deletes: true, leaves: a soft-deleted copy}
    - {argument: purge_protection_enabled, leaves: a soft-deleted copy that cannot be purged}
  azurerm_key_vault_certificate: {feature: key_vault.purge_soft_deleted_certificates_on_destroy, forgets: false, deletes: true, leaves: a soft-deleted copy}
  azurerm_key_vault_key: {feature: key_vault.purge_soft_deleted_keys_on_destroy, forgets: false, deletes: true, leaves: a soft-deleted copy}
  azurerm_key_vault_managed_hardware_security_module:
    - {argument: purge_protection_enabled, leaves: a soft-deleted HSM that cannot be purged, nature: accident}
    - {feature: key_vault.purge_soft_deleted_hardware_security_modules_on_destroy, forgets: false, deletes: true, leaves: a soft-deleted copy, nature: accident}
  azurerm_key_vault_managed_hardware_security_module_key: {feature: key_vault.purge_soft_deleted_hardware_security_module_keys_on_destroy, forgets: false, deletes: true, leaves: a soft-deleted copy}
  azurerm_key_vault_secret: {feature: key_vault.purge_soft_deleted_secrets_on_destroy, forgets: false, deletes: true, leaves: a soft-deleted copy}
  azurerm_log_analytics_workspace:
    {feature: log_analytics_workspace.permanently_delete_on_destroy, forgets: false, deletes: true, by_default: true, leaves: a soft-deleted copy}
  azurerm_resource_group_template_deployment: {feature: template_deployment.delete_nested_items_during_deletion, forgets: false, deletes: true, leaves: all that the template made, nature: accident}
  azurerm_subscription: {feature: subscription.prevent_cancellation_on_destroy}
  azurerm_virtual_machine_implicit_data_disk_from_source: {feature: virtual_machine.detach_implicit_data_disk_on_deletion, nature: accident}
