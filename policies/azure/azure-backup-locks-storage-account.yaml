id: azure-backup-locks-storage-account
kind: blocker
severity: note
nature: accident
summary: Azure Backup locks a storage account until its registration is gone

match:
  type: [azurerm_backup_container_storage_account, azurerm_data_protection_backup_instance_blob_storage]
  where: "!meant_to_stay(@)"
collect:
  attachments:
    type: [azurerm_private_endpoint, azurerm_role_assignment]
    where:
      - same(facts.azure_attached_to, resource.args.storage_account_id)
      - "!destroyed_before(resource, @) && !unlocked_by_hook(@)"
when: attachments
label: keeps a delete lock on the account
message: >-
  {{ attachments }} can be deleted while {{ resource }} still locks the storage account, which fails with "ScopeLocked".
related:
  attachments: attached to the locked account
order: {then: attachments}
fix:
  description: Make {{ resource }} depend on {{ attachments }}.
  safety: safe
  apply_first: true
variants:
  - when: attachments[?type == 'azurerm_private_endpoint']
    severity: warning
  - {} # for role assignments the failure is inferred from other locks

why: Azure Backup puts its own delete lock on a storage account that is registered with it. The lock is in no state.
remedy: |
  Add `depends_on` from the backup resource to what is attached to the account, and apply. The lock can take a moment to
  lift, so a second run may still be needed.
errors: ScopeLocked
recovery: >-
  Wait a few minutes after the backup's registration has gone, and destroy again. If the lock stays, unregister the
  storage account from its vault.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/backup_container_storage_account.html.markdown
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/17478
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/28961

tests:
  - name: role-assignment-and-blob-backup
    expect: {azurerm_data_protection_backup_instance_blob_storage.data: note}
    hcl: |
      resource "azurerm_storage_account" "data" {}
      resource "azurerm_role_assignment" "backup" { scope = azurerm_storage_account.data.id }
      resource "azurerm_data_protection_backup_instance_blob_storage" "data" {
        storage_account_id = azurerm_storage_account.data.id
      }
  - name: endpoint-unordered
    expect: {azurerm_backup_container_storage_account.data: warning}
    files:
      main.tf: |
        provider "azurerm" {
          features {}
        }

        variable "subnet_id" {}

        resource "azurerm_storage_account" "data" {
          name                     = "stexampledata"
          location                 = "westeurope"
          resource_group_name      = "rg-app"
          account_tier             = "Standard"
          account_replication_type = "LRS"
        }

        resource "azurerm_backup_container_storage_account" "data" {
          resource_group_name = "rg-backup"
          recovery_vault_name = "rsv-shared"
          storage_account_id  = azurerm_storage_account.data.id
        }
      endpoint.tf: |
        resource "azurerm_private_endpoint" "files" {
          name                = "files"
          location            = "westeurope"
          resource_group_name = "rg-app"
          subnet_id           = var.subnet_id

          private_service_connection {
            name                           = "files"
            private_connection_resource_id = azurerm_storage_account.data.id
            subresource_names              = ["file"]
            is_manual_connection           = false
          }
        }
  - name: registration-removed-first
    expect: clean
    files:
      main.tf: |
        provider "azurerm" {
          features {}
        }

        variable "subnet_id" {}

        resource "azurerm_storage_account" "data" {
          name                     = "stexampledata"
          location                 = "westeurope"
          resource_group_name      = "rg-app"
          account_tier             = "Standard"
          account_replication_type = "LRS"
        }

        resource "azurerm_backup_container_storage_account" "data" {
          resource_group_name = "rg-backup"
          recovery_vault_name = "rsv-shared"
          storage_account_id  = azurerm_storage_account.data.id

          depends_on = [azurerm_private_endpoint.files]
        }
      endpoint.tf: |
        resource "azurerm_private_endpoint" "files" {
          name                = "files"
          location            = "westeurope"
          resource_group_name = "rg-app"
          subnet_id           = var.subnet_id

          private_service_connection {
            name                           = "files"
            private_connection_resource_id = azurerm_storage_account.data.id
            subresource_names              = ["file"]
            is_manual_connection           = false
          }
        }
  - name: hook-waits-for-the-lock
    expect: clean
    hcl: |
      resource "azurerm_storage_account" "a" {}
      resource "azurerm_backup_container_storage_account" "a" { storage_account_id = azurerm_storage_account.a.id }
      resource "azurerm_role_assignment" "a" {
        scope = azurerm_storage_account.a.id
        provisioner "local-exec" {
          when    = destroy
          command = "while az lock list --resource ${self.scope} | grep -q id; do sleep 9; done"
        }
      }
