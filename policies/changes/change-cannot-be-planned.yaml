id: change-cannot-be-planned
kind: blocker
severity: error
summary: Terraform refuses to plan a change

variants:
  - match: {block: moved, action: update}
    label: refused
    message: "Terraform refuses the moved block for {{ change.address }}: {{ change.reason }}."
    fix: Give each object one move, to an address of its own, and take the old address out of the code.
  - match: {action: [delete, forget], where: change.lacks_provider}
    label: its provider configuration goes too
    message: >-
      {{ change.address }} goes together with {{ resource.provider }}, which Terraform needs to be rid of it. The plan
      fails with "Provider configuration not present".
    fix: Keep the provider block until this change is applied, and remove it in the next.

why: |
  The state names the provider configuration that made each object, and even forgetting the object needs it. A `moved` block is
  refused if its source is still declared, or if moves form a cycle or share an end.
remedy: |
  Remove the resources first and their provider block later. Mend the `moved` blocks.
errors:
  - Provider configuration not present
  - Moved object still exists
  - Cyclic dependency in move statements
  - Ambiguous move statements
recovery: >-
  Nothing has changed yet. Put the provider block back until its resources have gone, or mend the `moved` block that the
  error names.
evidence: reproduced

tests:
  - name: alias-goes-with-its-topic
    expect: {aws_sns_topic.a: error}
    base: |
      provider "aws" { alias = "east" }
      resource "aws_sns_topic" "a" { provider = aws.east }
    hcl: "# Nothing is left."
  - name: alias-stays
    expect: clean
    base: |
      provider "aws" { alias = "east" }
      resource "aws_sns_topic" "a" { provider = aws.east }
    hcl: provider "aws" { alias = "east" }
  - name: source-still-declared
    expect: {terraform_data.a: error}
    base: resource "terraform_data" "a" {}
    hcl: |
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" {}
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
