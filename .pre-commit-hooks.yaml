- id: destroylint
  name: destroylint
  description: Find out what a Terraform change destroys, and why a destroy would fail
  entry: destroylint hook
  language: python
  # YAML and JSON too, because the settings, a policy or the baseline may have changed.
  files: \.(tf|tofu|tfvars|hcl|json|ya?ml)$
  # The default leaves out links, and roots often share a file through one.
  types: []
  # pre-commit would skip a commit that only deletes files.
  always_run: true
  # One process, so that a root is checked once however many of its files changed.
  require_serial: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"
