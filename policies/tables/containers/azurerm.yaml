rows:
  azurerm_data_protection_backup_vault: {holds: soft-deleted backups, argument: soft_delete, allows: "Off"}
  azurerm_netapp_backup_vault: {holds: backups, feature: netapp.delete_backups_on_backup_vault_destroy, filled: by-use}
  azurerm_recovery_services_vault:
    holds: protected items
    feature: recovery_service.purge_protected_items_from_vault_on_destroy
    filled: by-hand
    errors: there are existing resources within the vault
  azurerm_resource_group:
    holds: resources
    feature: resource_group.prevent_deletion_if_contains_resources
    allows: false
    filled: by-hand
    versions: ">= 3.0.1"
    errors: the Resource Group still contains Resources
    recovery: The error lists what is left. Delete that, or turn the check off in the provider's features. Then run the destroy again.
