roles:
  load-balancer-consumer:
    members: {type: helm_release, where: facts.chart == 'billing'}
  hasty-owner:
    members: {type: team_user}
facts:
  team:
    summary: Who owns it
    cases:
      - {type: "team_*", value: "'platform'"}
functions:
  # Later releases have a `rows` of their own.
  rows:
    parameters: [a, b]
    value: same(a.facts.team, b.facts.team)
