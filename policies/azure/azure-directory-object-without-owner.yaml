id: azure-directory-object-without-owner
kind: blocker
severity: note
nature: accident
summary: An application or service principal has no owner, so its creator may not be allowed to delete it

match:
  type: [azuread_application, azuread_service_principal]
  where:
    - stack.ephemeral && version_newest(provider.version, '>= 2.0.0')
    - "!is_set(args.owners) && !(args.use_existing) && !meant_to_stay(@)"
cause: args.owners
label: has no owners
message: >-
  {{ resource }} has no owner. An identity that may manage only what it owns can create it, but its delete fails with
  "Insufficient privileges".
fix:
  description: Add the object_id of data.azuread_client_config to owners.
  apply_first: true

why: |
  The provider assigns no owner by default, and the `Application.ReadWrite.OwnedBy` permission covers only what the caller
  owns. Administrators are not affected, so this is reported only in an ephemeral stack, which a pipeline destroys.
remedy: |
  Set `owners = [data.azuread_client_config.current.object_id]`. For an existing object, an administrator must apply it.
versions: From azuread provider 2.0.0, which uses Microsoft Graph.
errors: Insufficient privileges
recovery: >-
  Have an administrator make Terraform's identity an owner of the object, and destroy again.
evidence: reports
sources:
  - https://github.com/aztfmod/terraform-azurerm-caf/commit/011f1c112bc8ba1ebdbc9bc794f8896b67f15500

tests:
  - name: owned-adopted-and-ownerless
    ephemeral: true
    expect: {azuread_service_principal.ownerless: warning}
    hcl: |
      data "azuread_client_config" "current" {}
      resource "azuread_application" "owned" { owners = [data.azuread_client_config.current.object_id] }
      resource "azuread_service_principal" "adopted" { use_existing = true }
      resource "azuread_service_principal" "ownerless" {}
  - name: long-lived-stack
    expect: clean
    hcl: resource "azuread_service_principal" "ownerless" {}
