id: deletion-protection
kind: guard
severity: note
nature: protection
summary: Deletion protection makes the provider or the service refuse the delete

match:
  table: guards
  # These have rules of their own.
  where: "!glob(type, ['aws_*', 'google_*'])"
let:
  flag: guard_switch(@, row)
when:
  any:
    - flag == row.refuses
    - flag == `null` && row.by_default && version_newest(provider.version, row.by_default)
unless:
  - kept && !plan_deletes(@)
  - row.unless && get(args, row.unless)
cause: flag
label: the delete is refused
message: "{{ resource }} cannot be deleted while {{ row.argument }} is {{ row.refuses }}. By then, what depends on it is gone."
fix:
  description: When the destroy is intended, set {{ row.argument }} to {{ row.allows }}. To stop a destroy before it starts, add prevent_destroy.
  safety: weakens-protection
  apply_first: true
  edits:
    - set_from: {"{{ row.argument }}": row.allows}
variants:
  - when: written(flag) || !(row.by_default) || plan_deletes(@)
  - when: within_reach(@, flag) && !meant_to_stay(@)
    severity: warning
    nature: refusal
    ephemeral: error
    label: protected by default
  - {}

why: |
  The protection is checked when the resource's turn comes, so the plan succeeds and the destroy starts. It removes what
  depends on the resource, and only then fails.
remedy: |
  Turn the protection off and apply, then destroy. Drive it from a variable for short-lived environments. Add
  `prevent_destroy` if the run should stop at plan time.
errors:
  - 'deletion is protected'
  - '(delete|deletion|termination).?protect'
recovery: |
  Turn the protection off, and apply that to this resource alone with -target, so that nothing that is gone is built again.
  Then run the destroy again.
evidence: source
sources:
  - https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf681/docs/resources/advanced_cluster.md

tests:
  - name: protected
    ephemeral: true
    expect: {mongodbatlas_advanced_cluster.a: error}
    hcl: resource "mongodbatlas_advanced_cluster" "a" { termination_protection_enabled = true }
    fixed: resource "mongodbatlas_advanced_cluster" "a" { termination_protection_enabled = false }
  - name: refused-unless-allowed
    ephemeral: true
    expect: {vault_transit_secret_backend_key.unset: error, vault_transit_secret_backend_key.off: error}
    hcl: |
      resource "vault_transit_secret_backend_key" "unset" {}
      resource "vault_transit_secret_backend_key" "off" { deletion_allowed = false }
      resource "vault_transit_secret_backend_key" "on" { deletion_allowed = true }
  - name: off-absent-or-unknown
    expect: clean
    hcl: |
      variable "protect" {}
      resource "mongodbatlas_advanced_cluster" "off" { termination_protection_enabled = false }
      resource "mongodbatlas_advanced_cluster" "absent" {}
      resource "mongodbatlas_advanced_cluster" "unknown" { termination_protection_enabled = var.protect }
