id: team-name
kind: leak
severity: note
summary: Shows a name
match: {type: team_user}
message: It is called {{ resource.args.name }}.
tests:
  - {name: found, expect: team_user.a, hcl: "resource \"team_user\" \"a\" { base = \"b\" }\nresource \"team_base\" \"b\" { name = \"b\" }"}
  - {name: clean, expect: clean, hcl: "resource \"team_base\" \"b\" {}"}
