id: change-leaves-resources-running
kind: leak
severity: warning
summary: After a change, nothing manages what was applied

variants:
  - match: {block: root, action: forget, where: name == 'backend'}
    label: names another state
    message: >-
      The next apply starts from an empty state, as {{ change.reason }}. It creates everything again, and leaves
      {{ change.takes_along }} running.
    fix: Undo the edit, or run `terraform init -migrate-state` before the next apply.
  - match: {block: root, action: forget}
    unless: only_an_example(stack)
    message: >-
      {{ change.address }}: {{ change.reason }}, so nobody applies it again. Unless it has been destroyed, that leaves
      {{ change.takes_along }} running.
    fix: >-
      Destroy it first, from the base. Or empty it in one change, with its backend and providers in place, and remove it in the next.
  - match: {block: provider, action: forget}
    unless: only_an_example(stack)
    label: looks somewhere else
    message: >-
      The provider no longer finds what it made, as its {{ change.reason }}. That can leave {{ change.takes_along }} running, and
      create them again.
    fix: Undo the edit, and add a second provider configuration for what is new. Or destroy the resources first.
  - match: {action: [delete, replace], where: change.before.destroy_provisioners}
    as_action: forget
    unless:
      - destroy_provisioners || change.removed.destroy_provisioners
      - change.created_as || only_an_example(stack)
    label: its destroy provisioner goes too
    message: >-
      The destroy provisioner of {{ change.address }} never runs, because it leaves the code in the change that deletes the
      resource.
    fix: Move the provisioner into a removed block with destroy = true. Or set count = 0, apply, and only then delete the block.

why: |
  Terraform deletes only what the state of a root that is still applied holds, through a provider that can find it. It reads
  destroy provisioners from the new code, and skips in silence one that is gone.
remedy: |
  Destroy first, and remove the code afterwards.
evidence: reproduced

tests:
  - name: backend-key
    expect: {".": warning}
    base: |
      terraform {
        backend "s3" { key = "a" }
      }
      resource "terraform_data" "a" {}
    hcl: |
      terraform {
        backend "s3" { key = "b" }
      }
      resource "terraform_data" "a" {}
  - name: first-backend
    expect: clean
    base: resource "terraform_data" "a" {}
    hcl: |
      terraform {
        backend "s3" { key = "a" }
      }
      resource "terraform_data" "a" {}
  - name: region
    expect: {provider.aws: warning}
    base: |
      provider "aws" { region = "eu-west-1" }
      resource "aws_sns_topic" "a" {}
    hcl: |
      provider "aws" { region = "eu-west-2" }
      resource "aws_sns_topic" "a" {}
  - name: provisioner-goes-with-its-block
    expect: {terraform_data.a: warning}
    base: &hooked |
      resource "terraform_data" "a" {
        provisioner "local-exec" {
          when    = destroy
          command = "./deregister.sh"
        }
      }
    hcl: "# Nothing is left."
  - name: provisioner-in-a-removed-block
    expect: clean
    base: *hooked
    hcl: |
      removed {
        from = terraform_data.a
        lifecycle { destroy = true }
        provisioner "local-exec" {
          when    = destroy
          command = "./deregister.sh"
        }
      }
