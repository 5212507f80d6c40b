id: terragrunt-prevent-destroy-skips-units
kind: guard
severity: note
nature: protection
summary: Terragrunt's prevent_destroy makes `run --all destroy` skip units and still succeed

match: {block: state, type: terragrunt, where: args.prevent_destroy}
unless:
  - args.kept
cause: args.prevent_destroy
label: skipped, and the run exits 0
message: >-
  `terragrunt run --all destroy` skips {{ resource }}{% if resource.args.dependencies %} and all that it depends on
  ({{ resource.args.dependencies }}){% endif %}, and still exits 0.
fix: >-
  If the unit is meant to stay, list its resources under `keep` in the settings. If not, set prevent_destroy from a
  value that is false in this environment.

why: |
  A destroy of the unit alone is refused. `run --all destroy` does not fail: it leaves out the unit and every unit that
  it depends on, counts them as "Excluded" in its summary, and exits 0. A pipeline that tears an environment down is
  green while the database and the network under it go on running. The setting is inherited through `include`.
remedy: |
  If the unit is meant to outlive the rest, list its resources under `keep` in the settings. If not, set
  `prevent_destroy` from a value that is false in this environment.
evidence: reproduced
sources:
  - https://docs.terragrunt.com/reference/hcl/attributes

tests:
  - name: protected-unit
    expect: {db: note}
    files:
      vpc/terragrunt.hcl: ""
      db/terragrunt.hcl: |
        prevent_destroy = true
        dependency "vpc" { config_path = "../vpc" }
  - name: inherited-in-an-ephemeral-stack
    ephemeral: true
    expect: {db: error}
    files:
      root.hcl: prevent_destroy = true
      db/terragrunt.hcl: include "root" { path = find_in_parent_folders("root.hcl") }
      app/terragrunt.hcl: |
        include "root" { path = find_in_parent_folders("root.hcl") }
        prevent_destroy = false
  - name: kept
    ephemeral: true
    keep: aws_db_instance.main
    expect: clean
    files:
      db/terragrunt.hcl: prevent_destroy = true
      db/main.tf: resource "aws_db_instance" "main" {}
  - name: off-in-this-environment
    expect: clean
    files:
      env.hcl: locals { name = "preview" }
      db/terragrunt.hcl: |
        locals { env = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals }
        prevent_destroy = local.env.name == "production"
  - name: set-from-the-environment
    expect: clean
    files:
      db/terragrunt.hcl: prevent_destroy = get_env("STAGE") == "production"
