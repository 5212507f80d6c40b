id: team-box-is-full
kind: blocker
severity: warning
nature: refusal
summary: A box is not emptied
match: {table: team-boxes, where: "!get(args, row.flag)"}
errors: box is not empty
recovery: Empty it.
tests:
  - {name: full, ephemeral: true, expect: team_box.a, hcl: 'resource "team_box" "a" {}'}
  - {name: forced, ephemeral: true, expect: clean, hcl: 'resource "team_box" "a" { force = true }'}
