id: azure-resource-group-filled-by-workload
kind: blocker
severity: note
nature: refusal
ephemeral: warning
summary: An identity of the stack may create resources in a group that must be empty to be deleted

match:
  type: azurerm_resource_group
  where: azure_features_seen(@) && azure_group_must_be_empty(@) && !meant_to_stay(@)
collect:
  grants:
    type: azurerm_role_assignment
    where:
      - refers_to(args.scope, resource) && !(referents(args.scope)[?block == 'resource' && type != 'azurerm_resource_group'])
      - contains(['Owner', 'Contributor', 'Virtual Machine Contributor'], args.role_definition_name)
      - referents(args.principal_id)[?block == 'resource' && !matches(type, '^azuread_(user|group)$')]
when: grants
unless: "!(stack.ephemeral) && refusal_chosen(@, facts.azure_group_check)"
label: must be empty before it is deleted
message: >-
  {{ grants }} lets a workload create resources in {{ resource }}. If any is left, destroy waits ten minutes and fails
  with "the Resource Group still contains Resources".
related:
  grants: lets something else create resources
fix:
  description: >-
    Set features.resource_group.prevent_deletion_if_contains_resources = false on the provider, which deletes each of its
    groups with all that they hold. Or write true to record that they should block.
  safety: weakens-protection
  edits:
    - in: provider
      set: {features.resource_group.prevent_deletion_if_contains_resources: false}

why: |
  The disks, machines and addresses that a cluster or a pipeline creates are in no state, and the provider refuses to
  delete a group that holds them.
remedy: |
  Set `prevent_deletion_if_contains_resources = false` in the provider's `features`; it needs no apply. Or have the
  workload remove what it made before the destroy.
versions: The check exists from provider 2.72.0, and is on by default from 3.0.1.
errors:
  - the Resource Group still contains Resources
  - 'azurerm_resource_group\.\S+: Still destroying'
recovery: >-
  Delete what the error lists, or set `prevent_deletion_if_contains_resources = false` in the provider's `features`,
  which deletes all that the group holds. Then destroy again.
evidence: reports
sources:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/features-block
  - https://github.com/edgelesssys/constellation/commit/3031d395a9a2ebe129e049f5c0608b1c135b4375

tests:
  - name: workload-reader-and-person
    expect: {azurerm_resource_group.filled: note}
    hcl: |
      provider "azurerm" {
        features {}
      }
      resource "azurerm_user_assigned_identity" "cluster" {}
      resource "azurerm_resource_group" "filled" {}
      resource "azurerm_role_assignment" "write" {
        scope                = azurerm_resource_group.filled.id
        role_definition_name = "Contributor"
        principal_id         = azurerm_user_assigned_identity.cluster.principal_id
      }
      resource "azurerm_resource_group" "quiet" {}
      resource "azurerm_role_assignment" "read" {
        scope                = azurerm_resource_group.quiet.id
        role_definition_name = "Reader"
        principal_id         = azurerm_user_assigned_identity.cluster.principal_id
      }
      resource "azuread_group" "admins" {}
      resource "azurerm_role_assignment" "admins" {
        scope                = azurerm_resource_group.quiet.id
        role_definition_name = "Owner"
        principal_id         = azuread_group.admins.object_id
      }
  - name: refusal-written-out
    expect: clean
    hcl: |
      provider "azurerm" {
        features {
          resource_group { prevent_deletion_if_contains_resources = true }
        }
      }
      resource "azurerm_user_assigned_identity" "cluster" {}
      resource "azurerm_resource_group" "filled" {}
      resource "azurerm_role_assignment" "write" {
        scope                = azurerm_resource_group.filled.id
        role_definition_name = "Contributor"
        principal_id         = azurerm_user_assigned_identity.cluster.principal_id
      }
