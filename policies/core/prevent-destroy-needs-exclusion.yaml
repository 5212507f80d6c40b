id: prevent-destroy-needs-exclusion
kind: guard
severity: warning
nature: protection
summary: prevent_destroy stops the whole destroy, not only its own resource

match:
  role: protected
unless:
  - kept && !plan_deletes(@)
collect:
  held: {block: resource, destroyed_after: resource}
cause: lifecycle.prevent_destroy
label: fails the destroy plan
variants:
  - when: action == 'delete' && change.reason
    message: "{{ change.address }} is to be deleted, which prevent_destroy refuses, so nothing can be applied."
    fix: Undo the edit, or add a moved block. If the resource may go, with its data, remove prevent_destroy.
  - when: action == 'replace'
    message: "{{ change.address }} is to be replaced, which prevent_destroy refuses, so nothing can be applied."
    fix: Undo the change that forces the replacement. If the resource may go, with its data, remove prevent_destroy.
  - when:
      - exists:
          as: other
          block: [resource, unread]
          where:
            - "!(lifecycle.prevent_destroy)"
            - none: {exists: {role: protected, destroyed_before: other}}
    message: >-
      Destroy stops at {{ resource }} with "Instance cannot be destroyed", and deletes nothing at all.
      To destroy the rest, it has to be left out{% if held %}, and so does what it depends on: {{ held }}{% endif %}.
  - severity: note
    message: >-
      Destroy stops at {{ resource }} with "Instance cannot be destroyed". All else in this state has to stay as well.
fix: >-
  If it is meant to survive, list {{ resource.address }} under `keep` in .destroylint.yaml and destroy with
  `destroylint teardown`, or set `permanent: true` there if this root is never destroyed. If not, remove prevent_destroy.

why: |
  The destroy plan fails as a whole, so unrelated resources stay too. The errors do not name every obstacle: a protected
  resource that another protected one depends on is left out of them.
remedy: |
  If the root is never destroyed, set `permanent: true` for it in `.destroylint.yaml`.

  Otherwise list the resource under `keep` there, and leave it out of the destroy together with all that it
  depends on. OpenTofu does that with `-exclude`. Terraform needs one `-target` for each resource that is to go. Both
  still delete what hangs off the protected resource, such as a bucket's policy; `destroylint teardown` keeps that too.

  `state rm` lets a plain destroy pass, but then deletes what the resource depends on, such as its key. The lasting fix
  is a separate state.
versions: "`-exclude` needs OpenTofu 1.9."
errors: Instance cannot be destroyed
recovery: >-
  Nothing has been deleted. If the resource is to stay, `destroylint teardown` prints a script that destroys the rest.
  If it is to go, remove `prevent_destroy`, which needs no apply.
evidence: reproduced
sources:
  - https://github.com/hashicorp/terraform/issues/3874

tests:
  - name: listed-under-keep
    keep: [aws_kms_key.data]
    expect: clean
    hcl: &key_and_queue |
      resource "aws_kms_key" "data" {
        lifecycle { prevent_destroy = "true" }
      }
      resource "aws_sqs_queue" "jobs" {}
  - name: a-plan-replaces-what-is-kept
    keep: [aws_kms_key.data]
    expect: {aws_kms_key.data: error}
    hcl: *key_and_queue
    plan: |
      {"format_version": "1.2", "resource_changes": [{"address": "aws_kms_key.data", "mode": "managed",
       "type": "aws_kms_key", "name": "data", "change": {"actions": ["delete", "create"], "before": {}, "after": {}}}]}
  - name: ephemeral-stack
    ephemeral: true
    expect: {aws_kms_key.data: error}
    hcl: *key_and_queue
  - name: permanent-root
    permanent: true
    expect: {aws_kms_key.data: note}
    hcl: *key_and_queue
  - name: no-instances
    expect: clean
    hcl: |
      resource "aws_kms_key" "data" {
        count = 0
        lifecycle { prevent_destroy = true }
      }
  - name: protected-table-beside-disposable-queue
    expect: {aws_dynamodb_table.orders: warning}
    hcl: |
      resource "aws_kms_key" "data" {}

      resource "aws_dynamodb_table" "orders" {
        name         = "orders"
        billing_mode = "PAY_PER_REQUEST"
        hash_key     = "id"
        attribute {
          name = "id"
          type = "S"
        }
        server_side_encryption {
          enabled     = true
          kms_key_arn = aws_kms_key.data.arn
        }
        lifecycle {
          prevent_destroy = true
        }
      }

      resource "aws_sqs_queue" "jobs" {
        name = "jobs"
      }
  - name: flag-off
    expect: clean
    hcl: |
      resource "aws_kms_key" "data" {
        lifecycle {
          prevent_destroy = false
        }
      }

      resource "aws_sqs_queue" "jobs" {
        name = "jobs"
      }
  - name: state-holds-only-what-must-stay
    expect: {aws_ebs_volume.ledger: note}
    hcl: |
      resource "aws_kms_key" "data" {}

      resource "aws_ebs_volume" "ledger" {
        availability_zone = "us-east-1a"
        size              = 100
        encrypted         = true
        kms_key_id        = aws_kms_key.data.arn
        lifecycle {
          prevent_destroy = true
        }
      }
  - name: keep-the-images-drop-the-servers
    expect: {aws_ami_from_instance.golden: warning}
    hcl: |
      resource "aws_instance" "builder" {
        ami           = "ami-0123456789abcdef0"
        instance_type = "t3.small"
      }

      resource "aws_instance" "smoke_test" {
        ami           = aws_ami_from_instance.golden.id
        instance_type = "t3.small"
      }

      resource "aws_ami_from_instance" "golden" {
        name               = "golden"
        source_instance_id = aws_instance.builder.id
        lifecycle {
          prevent_destroy = true
        }
      }
