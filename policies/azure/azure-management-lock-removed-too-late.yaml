id: azure-management-lock-removed-too-late
kind: blocker
severity: note
nature: protection
summary: A management lock is deleted at the same time as what it covers

match:
  type: azurerm_management_lock
  where: "!meant_to_stay(@)"
let:
  # An id that goes on below the group's is the scope of one resource.
  groups: >-
    referents(args.scope)[?type == 'azurerm_resource_group' && !certainly(contains(resource.args.scope, '/providers/'))]
collect:
  members:
    type: "azurerm_*"
    where:
      - refers_to(args.resource_group_name, groups) || same(args.resource_group_name, groups[*].args.name)
      - "!destroyed_before(resource, @) && !unlocked_by_hook(@)"
  attachments:
    role: azure-attachment
    where:
      - same(facts.azure_attached_to, resource.args.scope)
      - "!destroyed_before(resource, @) && !unlocked_by_hook(@) && !certainly(contains(members, @))"
when: members || attachments
label: can still be there when they are deleted
message: >-
  Nothing makes Terraform lift {{ resource }} before it deletes {{ members + attachments }}. Whatever gets there first
  fails with "ScopeLocked".
related:
  "[members, attachments][]": covered by the lock
order: {then: [members, attachments]}
fix:
  description: Make the lock depend on all that it covers.
  safety: weakens-protection  # the lock is a written guard, and with the order a destroy gets past it
  apply_first: true
variants:
  - when: plan_deletes(@)
    severity: warning
  - {}

why: |
  The lock depends only on its scope, so Terraform deletes it in parallel with the resources under it. A lock in the same
  state is no protection either: it is deleted, and a second run removes the rest.
remedy: |
  Add `depends_on` from the lock to everything that it covers, and apply. For real protection use `prevent_destroy`, or keep
  the lock in another state.
versions: From provider 3.75.0 the delete waits for the removal to take effect. Before that, even the right order could fail.
errors: ScopeLocked
recovery: >-
  A lock of this state has gone by now, so destroy again. One from elsewhere has to be lifted by its owner: `az lock
  list` shows it.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/resource/management_lock_resource.go
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/5025
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/22866

tests:
  - name: attachments-of-one-resource
    expect: [azurerm_management_lock.a, azurerm_management_lock.b, azurerm_management_lock.c]
    hcl: |
      resource "azurerm_storage_account" "a" {}
      resource "azurerm_management_lock" "a" { scope = azurerm_storage_account.a.id }
      resource "azurerm_role_assignment" "a" { scope = azurerm_storage_account.a.id }
      resource "azurerm_storage_account" "b" {}
      resource "azurerm_management_lock" "b" { scope = azurerm_storage_account.b.id }
      resource "azurerm_monitor_diagnostic_setting" "b" { target_resource_id = azurerm_storage_account.b.id }
      resource "azurerm_storage_account" "c" {}
      resource "azurerm_management_lock" "c" { scope = azurerm_storage_account.c.id }
      resource "azurerm_private_endpoint" "c" {
        private_service_connection { private_connection_resource_id = azurerm_storage_account.c.id }
      }
  - name: group-from-a-data-source
    expect: azurerm_management_lock.group
    hcl: |
      data "azurerm_resource_group" "main" { name = "main" }
      resource "azurerm_storage_account" "data" { resource_group_name = data.azurerm_resource_group.main.name }
      resource "azurerm_management_lock" "group" { scope = data.azurerm_resource_group.main.id }
      resource "azurerm_management_lock" "narrow" {
        scope = "${data.azurerm_resource_group.main.id}/providers/Microsoft.Web/sites/other"
      }
  - name: group-lock-unordered
    expect: {azurerm_management_lock.keep: note}
    hcl: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "rg-app"
        location = "westeurope"
      }

      resource "azurerm_storage_account" "data" {
        name                     = "stexampledata"
        location                 = "westeurope"
        resource_group_name      = azurerm_resource_group.main.name
        account_tier             = "Standard"
        account_replication_type = "LRS"
      }

      resource "azurerm_management_lock" "keep" {
        name       = "keep"
        scope      = azurerm_resource_group.main.id
        lock_level = "CanNotDelete"
      }
  - name: lock-depends-on-contents
    expect: clean
    hcl: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "rg-app"
        location = "westeurope"
      }

      resource "azurerm_storage_account" "data" {
        name                     = "stexampledata"
        location                 = "westeurope"
        resource_group_name      = azurerm_resource_group.main.name
        account_tier             = "Standard"
        account_replication_type = "LRS"
      }

      resource "azurerm_management_lock" "keep" {
        name       = "keep"
        scope      = azurerm_resource_group.main.id
        lock_level = "CanNotDelete"

        depends_on = [azurerm_storage_account.data]
      }
  - name: lock-on-single-resource
    expect: clean
    hcl: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "rg-app"
        location = "westeurope"
      }

      resource "azurerm_storage_account" "data" {
        name                     = "stexampledata"
        location                 = "westeurope"
        resource_group_name      = azurerm_resource_group.main.name
        account_tier             = "Standard"
        account_replication_type = "LRS"
      }

      resource "azurerm_management_lock" "keep" {
        name       = "keep"
        scope      = azurerm_storage_account.data.id
        lock_level = "CanNotDelete"
      }
