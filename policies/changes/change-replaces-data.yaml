id: change-replaces-data
kind: loss
severity: error
ephemeral: note
summary: A change replaces something that holds data

match: {table: holds-data, action: replace, where: facts.holds_data}
gives_way_to: [change-recreates-same-thing, change-destroys-kept]
label: forces a replacement
message: >-
  The {{ resource.facts.holds_data }} {{ change.address }} {{ 'is' if change.certain else 'may be' }} replaced, and what it
  holds is lost{% if change.reason %}: {{ change.reason }}{% endif %}.
  {%- if change.takes_along %} That also replaces {{ change.takes_along }}.{% endif %}
fix: >-
  Undo the edit{% if change.arguments %}, or list {{ change.arguments }} under ignore_changes{% endif %}. To keep the data,
  make a second one and copy it over. If the loss is meant, add {{ change.address }} to `allow_destroy` in .destroylint.yaml.
variants:
  - when: only_an_example(stack)
    severity: note
  - severity: error

why: |
  Some arguments cannot change in place, so the provider deletes the object and creates an empty one. The edit may be far
  away: a default in a shared module, a variable file, or the id of something else that is replaced.
remedy: |
  Undo the edit, or migrate the data to a second resource. Say with `allow_destroy` that a loss is meant.
evidence: reproduced

tests:
  - name: new-name
    expect: {aws_sqs_queue.jobs: error}
    base: resource "aws_sqs_queue" "jobs" { name = "jobs" }
    hcl: resource "aws_sqs_queue" "jobs" { name = "work" }
  - name: in-place
    expect: clean
    base: resource "aws_sqs_queue" "jobs" { delay_seconds = 1 }
    hcl: resource "aws_sqs_queue" "jobs" { delay_seconds = 2 }
  - name: unknown-name
    expect: {aws_sqs_queue.jobs: note}
    base: resource "aws_sqs_queue" "jobs" { name = "jobs" }
    hcl: |
      variable "name" {}
      resource "aws_sqs_queue" "jobs" { name = var.name }
  - name: in-a-plan
    expect: {aws_sqs_queue.jobs: error}
    plan: |
      {"format_version": "1.2", "resource_changes": [{"address": "aws_sqs_queue.jobs", "change": {
        "actions": ["delete", "create"], "before": {"name": "a"}, "after": {"name": "b"}, "replace_paths": [["name"]]}}]}
