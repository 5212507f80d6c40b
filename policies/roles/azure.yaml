roles:
  azure-vm:
    summary: An Azure virtual machine, of the older type or the newer ones
    members:
      - type: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine, azurerm_virtual_machine]

  key-vault-item:
    summary: A secret, key or certificate, which is deleted through its vault's data plane
    members:
      - type: [azurerm_key_vault_secret, azurerm_key_vault_key, azurerm_key_vault_certificate]

  azure-attachment:
    summary: Hangs on another Azure resource, and cannot be deleted while that one is locked
    members:
      - type: [azurerm_role_assignment, azurerm_monitor_diagnostic_setting, azurerm_private_endpoint]

facts:
  azure_attached_to:
    summary: The id of the resource that an azure-attachment hangs on
    cases:
      - {type: azurerm_role_assignment, value: args.scope}
      - {type: azurerm_monitor_diagnostic_setting, value: args.target_resource_id}
      - {type: azurerm_private_endpoint, value: args.private_service_connection.private_connection_resource_id}

  azure_group_check:
    summary: The setting with which the provider refuses to delete a resource group that still holds something
    cases:
      - type: azurerm_resource_group
        value: provider.args.features.resource_group.prevent_deletion_if_contains_resources

  key_vault_item_kind:
    summary: The word for a key-vault-item in permissions and feature flags
    cases:
      - {role: key-vault-item, value: "capture(type, '_([a-z]+)$')"}

  key_vault_purge_flag:
    summary: The name of the flag in features.key_vault that purges a key-vault-item after its delete
    cases:
      - role: key-vault-item
        value: >-
          if(version_newest(provider.version, '< 3.0.0'), 'purge_soft_delete_on_destroy',
             concat('purge_soft_deleted_', facts.key_vault_item_kind, 's_on_destroy'))

functions:
  unlocked_by_hook:
    final: true
    summary: Whether a hook lifts the management locks, or waits for them to go, before a block is deleted
    parameters: [target]
    value: prepared_by_hook(target, '(?i)\block\s+(list|show|delete)\b|-AzResourceLock|Microsoft\.Authorization/locks')

  azure_features_seen:
    summary: Whether the features of a block's provider are in sight. A reusable module leaves them to its caller
    parameters: [holder]
    value: is_set(holder.provider.args.features)

  azure_group_must_be_empty:
    summary: Whether the delete of a resource group fails when something that Terraform does not manage is in it
    parameters: [group]
    value: not_null(group.facts.azure_group_check, version_newest(group.provider.version, '>= 3.0.1'))

  is_azure_caller:
    summary: Whether an object id is that of the identity that runs Terraform
    parameters: [identity]
    value: derives_from(identity, ['data.azurerm_client_config.*object_id', 'data.azuread_client_config.object_id'])

  purged_at_destroy:
    summary: Whether the provider purges a key-vault-item after deleting it
    parameters: [item]
    value: >-
      version_newest(item.provider.version, '>= 2.41.0')
      && get(item.provider.args.features.key_vault, item.facts.key_vault_purge_flag) != `false`
