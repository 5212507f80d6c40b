rows:
  azurerm_data_protection_backup_instance_disk:
    - {container: azurerm_resource_group, by: snapshot_resource_group_name, leaves: snapshots, sometimes: true}
    - {container: azurerm_data_protection_backup_vault, by: vault_id, leaves: a soft-deleted backup instance, sometimes: true}
  azurerm_data_protection_backup_instance_kubernetes_cluster:
    - {container: azurerm_resource_group, by: snapshot_resource_group_name, leaves: snapshots, sometimes: true}
    - {container: azurerm_data_protection_backup_vault, by: vault_id, leaves: a soft-deleted backup instance, sometimes: true}
  azurerm_resource_group_policy_assignment: {container: azurerm_resource_group, by: resource_group_id, leaves: what the policy deploys, when: identity, sometimes: true}
