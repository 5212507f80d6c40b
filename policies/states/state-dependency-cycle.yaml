id: state-dependency-cycle
kind: blocker
severity: warning
summary: States need each other, so none can be destroyed first

match: {block: state, where: args.cycle}
let:
  path: join(' -> ', [[address], args.cycle[*].state.address][])
cause: args.cycle
label: the start of the cycle
related:
  args.cycle: and on from here
variants:
  - unless: args.cycle[?kind == 'remote-state']
    severity: error
    message: >-
      These units depend on each other ({{ path }}), so `terragrunt run --all destroy` stops with "cycle detected" and
      destroys nothing.
  - message: >-
      These states read each other ({{ path }}). Whichever is destroyed first takes away outputs that the destroy of
      another still reads.
fix: Move what both sides need into a state of its own, or pass it in one direction as a plain input.

why: |
  Terragrunt refuses to build a queue from units whose `dependency` or `dependencies` blocks form a cycle. With
  `terraform_remote_state` nothing refuses, and such states can grow one apply at a time. But a destroy reads its data
  sources again, so once one state is empty, the plan of the next fails with "Unsupported attribute".
remedy: |
  Move what both sides need into a third state that both read, or pass the value in one direction as a plain input.
evidence: reproduced
sources:
  - https://docs.terragrunt.com/features/stacks/run-queue
  - https://developer.hashicorp.com/terraform/language/state/remote-state-data

tests:
  - name: units
    expect: {a: error}
    files:
      a/terragrunt.hcl: dependency "b" { config_path = "../b" }
      b/terragrunt.hcl: dependencies { paths = ["../c"] }
      c/terragrunt.hcl: dependencies { paths = ["../a"] }
      d/terragrunt.hcl: dependencies { paths = ["../a"] }
  - name: one-side-disabled
    expect: clean
    files:
      a/terragrunt.hcl: dependency "b" { config_path = "../b" }
      b/terragrunt.hcl: |
        dependency "a" {
          config_path = "../a"
          enabled     = false
        }
  - name: remote-states
    expect: {a: warning}
    files:
      a/main.tf: |
        terraform {
          backend "s3" {
            bucket = "states"
            key    = "a"
          }
        }
        data "terraform_remote_state" "b" {
          backend = "local"
          config  = { path = "../b/terraform.tfstate" }
        }
      b/main.tf: |
        data "terraform_remote_state" "a" {
          backend = "s3"
          config  = { bucket = "states", key = "a" }
        }
  - name: bucket-not-known
    expect: clean
    files:
      a/main.tf: |
        terraform {
          backend "s3" { key = "a" }
        }
        data "terraform_remote_state" "b" {
          backend = "local"
          config  = { path = "../b/terraform.tfstate" }
        }
      b/main.tf: |
        data "terraform_remote_state" "a" {
          backend = "s3"
          config  = { bucket = "states", key = "a" }
        }
  - name: another-workspace-of-the-same-root
    expect: clean
    files:
      a/main.tf: |
        terraform {
          backend "gcs" {
            bucket = "states"
            prefix = "a"
          }
        }
        data "terraform_remote_state" "shared" {
          backend   = "gcs"
          workspace = "shared"
          config    = { bucket = "states", prefix = "a" }
        }
