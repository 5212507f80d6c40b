id: team-box-grows
kind: loss
severity: error
summary: A change gives a box another size
match: {type: team_box, action: update, where: change.before.args.size != change.after.args.size}
tests:
  - {name: grows, expect: team_box.a, base: 'resource "team_box" "a" { size = 1 }', hcl: 'resource "team_box" "a" { size = 2 }'}
  - {name: stays, expect: clean, base: &same 'resource "team_box" "a" { size = 1 }', hcl: *same}
