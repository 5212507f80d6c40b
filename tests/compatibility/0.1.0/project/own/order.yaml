id: team-order
kind: blocker
severity: warning
summary: A user outlives its base
match: {role: hasty-owner, type: team_user}
with:
  base: {type: team_base, where: "same(args.name, resource.args.base) && rows(@, resource)"}
collect:
  stores: {type: team_store, destroyed_after: resource, even_if_absent: true}
when:
  none: {exists: {as: candidate, block: data, address: "data.team_base.*"}}
unless:
  - any: [{destroyed_before: base}, {certainly: {destroyed_after: base}}]
at: resource
message: "{{ resource }} outlives {{ base }}, and has {{ stores | counted('store') }}.{## A comment ##}"
related: {base: the base}
supersedes: team-off
fix:
  description: "{{ order_before(resource, base) }}."
  safety: safe
  edits:
    - {in: resource, when: name == 'a', depends_on: base}
    - add_block: |
        resource "time_sleep" "{{ resource.name }}" {}
      needed_by: resource
tests:
  - {name: found, expect: team_user.a, hcl: "resource \"team_user\" \"a\" { base = \"b\" }\nresource \"team_base\" \"b\" { name = \"b\" }"}
  - {name: clean, expect: clean, hcl: "resource \"team_base\" \"b\" {}"}
