commands: [check, order, teardown, rules, explain, hook, policy new, policy test, policy input]
json:
  - check --format json --show-ignored
  - check app --format json --environment prod --fail-on error --min-severity warning --no-cache
  - check preview --format json --plan preview/plan.json
  - check preview --format json --var name=given --select team-name
  - order preview --format json
  - order preview --format json --why team_user.a team_base.b
inputs: [policy input preview team_user.a]
diffs: [check preview --diff --unsafe-fixes]
