version: 1
select: ["team-*"]
ignore: team-off
severity:
  team-name: error
exclude: [vendor]
policies: own
baseline: baseline.json
keep: team_store.kept
paths:
  - path: preview
    ephemeral: true
    var_files: preview/values.tfvars
  - path: app
    environments:
      dev: {var_files: $root/dev.tfvars, ephemeral: true}
      prod: {var_files: app/prod.tfvars, keep: module.queue}
