id: team-guard
kind: guard
severity: note
ephemeral: error
summary: A store is locked
match: {type: team_store}
when: args.locked
unless: kept
cause: args.locked
label: locked
message: "{{ resource }} is locked."
fix:
  description: Unlock it.
  safety: weakens-protection
  apply_first: true
  edits:
    - set: {locked: false}
variants:
  - when: action == 'delete'
    message: The plan deletes {{ resource }}.
  - when: stack.ephemeral || !(stack.planned)
why: It refuses.
remedy: Unlock it.
versions: All.
evidence: reports
sources: [https://example.com]
tests:
  - name: locked
    ephemeral: true
    expect: {team_store.a: error}
    hcl: resource "team_store" "a" { locked = true }
    fixed: resource "team_store" "a" { locked = false }
  - name: kept
    keep: team_store.a
    expect: clean
    files:
      main.tf: resource "team_store" "a" { locked = true }
