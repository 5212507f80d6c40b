rows:
  azurerm_app_configuration_feature: &store
    - {needs: own-role, by: configuration_store_id, matching: Data Owner, outcome: &denied Its delete then fails with 403.}
    - {needs: private-endpoint, by: configuration_store_id, when_target: {public_network_access: Disabled}, outcome: &closed Terraform then cannot reach it.}
  azurerm_app_configuration_key: *store
  "azurerm_data_protection_backup_instance_*":
    {needs: role, by: vault_id, outcome: The backup vault then has no rights on what it has to release.}
  # Where a vault has no policy of its own, Terraform's is among those that can delete.
  azurerm_key_vault_certificate:
    - {needs: certificate-policy, by: key_vault_id, matching: &delete '(?i)^delete$', when_target: &bare {sku_name: true, access_policy: false}, outcome: *denied}
    - &vault_endpoint
      needs: private-endpoint
      by: key_vault_id
      when_target: &private
        - {public_network_access_enabled: "false"}
        - {network_acls.default_action: Deny, network_acls.ip_rules: false}
        - {network_rules.default_action: Deny, network_rules.ip_rules: false}
      outcome: *closed
  azurerm_key_vault_key:
    - {needs: key-policy, by: key_vault_id, matching: *delete, when_target: *bare, outcome: *denied}
    - *vault_endpoint
  azurerm_key_vault_secret:
    - {needs: secret-policy, by: key_vault_id, matching: *delete, when_target: *bare, outcome: *denied}
    - *vault_endpoint
  azurerm_key_vault_certificate_contacts: &vault
    {needs: [own-vault-policy, own-role], by: key_vault_id, outcome: *denied}
  azurerm_key_vault_certificate_issuer: *vault
  azurerm_key_vault_managed_storage_account: *vault
  azurerm_key_vault_managed_hardware_security_module_key: {needs: own-role, by: managed_hsm_id, outcome: *denied}
  azurerm_kubernetes_cluster:
    needs: role
    by: [identity.identity_ids, service_principal.client_id]
    matching: ^((Network|(Private )?DNS Zone) )?Contributor$
    outcome: AKS then cannot take its load balancers, routes and DNS records out of your network.
  azurerm_machine_learning_workspace:
    needs: private-endpoint
    by: [key_vault_id, storage_account_id, container_registry_id]
    when: {public_network_access_enabled: "false"}
    outcome: The workspace then cannot reach what it has to clean up.
  azurerm_redhat_openshift_cluster:
    {needs: role, by: service_principal.client_id, outcome: The cluster then cannot release its subnets.}
  azurerm_storage_blob:
    - {needs: own-role, by: storage_account_name, matching: &blob ^Storage Blob Data (Owner|Contributor), when_target: &keyless {shared_access_key_enabled: "false"}, outcome: *denied}
    - &endpoint {needs: private-endpoint, by: storage_account_name, when_target: *private, outcome: *closed}
  # With storage_account_id, these go through the management plane.
  azurerm_storage_container:
    - {needs: own-role, by: storage_account_name, matching: *blob, when_target: *keyless, outcome: *denied}
    - *endpoint
  azurerm_storage_queue: *endpoint
  azurerm_storage_share: *endpoint
  azurerm_storage_table: *endpoint
  "azurerm_storage_data_lake_gen2_*":
    - {needs: own-role, by: storage_account_id, matching: *blob, outcome: *denied}
    - {needs: private-endpoint, by: storage_account_id, when_target: *private, outcome: *closed}
  azurerm_synapse_linked_service: &synapse {needs: firewall, by: synapse_workspace_id, outcome: *closed}
  azurerm_synapse_managed_private_endpoint: *synapse
  azurerm_synapse_role_assignment: *synapse
