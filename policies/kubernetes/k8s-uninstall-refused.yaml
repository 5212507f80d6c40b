id: k8s-uninstall-refused
kind: guard
severity: warning
nature: refusal
summary: A chart refuses to be uninstalled until a value confirms it

match:
  type: helm_release
  where: facts.operator_row.unlocked_by && !(args.disable_webhooks)
let:
  confirmed: get(facts.chart_values, facts.operator_row.unlocked_by)
when:
  - confirmed != `true`
  - "!is_set(args.version) || version_newest(args.version, facts.operator_row.locked_in)"
unless:
  # A hook can confirm it in the cluster.
  - destroy_provisioners
  - exists: {role: object-sweeper, destroyed_before: resource}
label: its uninstall job refuses
message: Uninstalling {{ resource }} fails, because {{ resource.facts.operator_row.name }} refuses until that is confirmed.
fix:
  description: Set the chart value {{ resource.facts.operator_row.unlocked_by }} to true, which lets the uninstall delete its data.
  apply_first: true

errors:
  - 'job longhorn-uninstall failed: BackoffLimitExceeded'
recovery: |
  Set the setting in the cluster (for Longhorn, `deleting-confirmation-flag`), delete the failed uninstall Job, and destroy
  again.

why: |
  The chart's pre-delete hook checks a setting that is off by default, as the uninstall deletes every volume.
remedy: |
  Set the value, with exactly its upper and lower case, and apply before destroying.
evidence: reports
sources:
  - https://github.com/longhorn/longhorn/issues/5187
  - https://github.com/longhorn/longhorn/issues/9230

tests:
  - name: default
    ephemeral: true
    expect: {helm_release.longhorn: error}
    hcl: resource "helm_release" "longhorn" { chart = "longhorn" }
  - name: confirmed
    expect: clean
    hcl: |
      resource "helm_release" "longhorn" {
        chart = "longhorn"
        set = [{ name = "defaultSettings.deletingConfirmationFlag", value = "true" }]
      }
  - name: before-the-flag
    expect: clean
    hcl: |
      resource "helm_release" "longhorn" {
        chart = "longhorn"
        version = "1.3.2"
      }
