id: change-recreates-same-thing
kind: loss
severity: warning
ephemeral: note
summary: A change deletes a resource and creates the same one at another address

match: {block: [resource, unread], action: [delete, replace], where: change.created_as}
label: a new address, with no moved block
message: >-
  {{ change.address }} is deleted{% if resource.block == 'resource' and resource.facts.holds_data %} with its data{% endif %},
  and created anew as {{ change.created_as }}{% if change.reason %}: {{ change.reason }}{% endif %}.
  {%- if change.takes_along %} That also replaces {{ change.takes_along }}.{% endif %}
fix:
  description: Add a moved block from {{ change.address }} to {{ change.created_as }}.
  safety: safe
  edits: [{moved: true}]
variants:
  - when: kept || change.before.lifecycle.prevent_destroy
    severity: error
    ephemeral: error
  - when: only_an_example(stack)
    severity: note
  - when: facts.holds_data && block == 'resource'
    severity: error
  - severity: warning

why: |
  Terraform knows an object by its address. A new label, a new key, `count` turned into `for_each` or a move into a module
  is a delete and a create, unless a `moved` block says otherwise. An `import` block does not save the old address.
remedy: |
  Add a `moved` block, in the same change. Under `count` an item cannot move to another index: turn the block to `for_each`.
evidence: reproduced

tests:
  - name: renamed-database
    expect: {aws_db_instance.main: error}
    base: resource "aws_db_instance" "main" { identifier = "orders" }
    hcl: resource "aws_db_instance" "orders" { identifier = "orders" }
    fixed: |
      resource "aws_db_instance" "orders" { identifier = "orders" }

      moved {
        from = aws_db_instance.main
        to   = aws_db_instance.orders
      }
  - name: moved
    expect: clean
    base: resource "aws_db_instance" "main" { identifier = "orders" }
    hcl: |
      resource "aws_db_instance" "orders" { identifier = "orders" }
      moved {
        from = aws_db_instance.main
        to   = aws_db_instance.orders
      }
  - name: another-database
    expect: clean
    base: resource "aws_db_instance" "orders" { identifier = "orders" }
    hcl: resource "aws_db_instance" "users" { identifier = "users" }
  - name: one-name-under-another-parent
    expect: clean
    base: |
      resource "aws_iam_role" "a" { name = "a" }
      resource "aws_iam_role_policy" "a" {
        name = "build"
        role = aws_iam_role.a.id
      }
    hcl: |
      resource "aws_iam_role" "b" { name = "b" }
      resource "aws_iam_role_policy" "b" {
        name = "build"
        role = aws_iam_role.b.id
      }
  - name: no-data-with-a-child
    expect: {aws_vpc.a: warning, aws_subnet.a: warning}
    base: |
      resource "aws_vpc" "a" { cidr_block = "10.0.0.0/16" }
      resource "aws_subnet" "a" { vpc_id = aws_vpc.a.id }
    hcl: |
      resource "aws_vpc" "b" { cidr_block = "10.0.0.0/16" }
      resource "aws_subnet" "b" { vpc_id = aws_vpc.b.id }
  - name: ephemeral
    ephemeral: true
    expect: {aws_sqs_queue.a: note}
    base: resource "aws_sqs_queue" "a" { name = "jobs" }
    hcl: resource "aws_sqs_queue" "b" { name = "jobs" }
  - name: in-a-plan
    expect: {aws_sqs_queue.a: error}
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "aws_sqs_queue.a", "change": {"actions": ["delete"], "before": {"name": "jobs", "id": "x"}}},
        {"address": "aws_sqs_queue.b", "change": {"actions": ["create"], "after": {"name": "jobs"}}}]}
  - name: another-link-of-a-type-that-no-table-has
    expect: clean
    base: |
      resource "acme_policy" "a" { name = "a" }
      resource "acme_policy" "b" { name = "b" }
      resource "acme_binding" "a" {
        policy = acme_policy.a.id
        target = "login"
        order  = 0
      }
    hcl: |
      resource "acme_policy" "a" { name = "a" }
      resource "acme_policy" "b" { name = "b" }
      resource "acme_binding" "b" {
        policy = acme_policy.b.id
        target = "login"
        order  = 0
      }
