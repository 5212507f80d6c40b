id: change-lifts-protection
kind: loss
severity: note
summary: A change lifts a protection, and deletes nothing yet

match: {action: [update, no-op]}
as_action: update
label: lifts the protection
fix: If the resource is not about to be deleted, put the protection back.
variants:
  - when: change.before.lifecycle.prevent_destroy && change.after && !(change.after.lifecycle.prevent_destroy) && stack.permanent
    severity: warning
    cause: &lifted if(change.after.lifecycle.prevent_destroy == `false`, change.after.lifecycle.prevent_destroy, change.before.lifecycle.prevent_destroy)
    message: &unprotected "{{ change.address }} loses its prevent_destroy, so a later change can delete it."
  - when: change.before.kept && change.after && !(change.after.kept) && stack.permanent
    severity: warning
    message: &unkept "{{ change.address }} is no longer under `keep`, so a later change or a teardown can delete it."
  - when: change.before.lifecycle.prevent_destroy && change.after && !(change.after.lifecycle.prevent_destroy)
    cause: *lifted
    message: *unprotected
  - when: change.before.kept && change.after && !(change.after.kept)
    message: *unkept
  - match: {table: guards}
    let:
      now: get(change.after.args, row.argument)
    when:
      - get(change.before.args, row.argument) == row.refuses
      - change.after && (now == row.allows || now == `null` && !(row.by_default))
    cause: if(now == `null`, get(change.before.args, row.argument), now)
    message: "{{ change.address }} is no longer protected by {{ row.argument }}, so a later change can delete it."

why: |
  Lifting a protection is the first of the two changes that a delete takes. On its own it is harmless, and easy to miss in a review.
remedy: |
  Nothing, if the delete is to follow.
evidence: reproduced

tests:
  - name: guard
    expect: {aws_lb.a: note}
    base: resource "aws_lb" "a" { enable_deletion_protection = true }
    hcl: resource "aws_lb" "a" { enable_deletion_protection = false }
  - name: added
    expect: clean
    base: resource "aws_lb" "a" {}
    hcl: resource "aws_lb" "a" { enable_deletion_protection = true }
  - name: prevent-destroy-in-production
    expect: {terraform_data.a: warning}
    base: |
      terraform {
        backend "s3" { key = "prod/app" }
      }
      resource "terraform_data" "a" {
        lifecycle { prevent_destroy = true }
      }
    hcl: |
      terraform {
        backend "s3" { key = "prod/app" }
      }
      resource "terraform_data" "a" {}
