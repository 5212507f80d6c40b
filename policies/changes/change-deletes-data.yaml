id: change-deletes-data
kind: loss
severity: warning
ephemeral: note
summary: A change deletes something that holds data

match: {block: [resource, unread], action: delete, where: facts.holds_data}
gives_way_to: "*"
label: deletes the {{ resource.facts.holds_data }}
message: >-
  The {{ resource.facts.holds_data }} {{ change.address }} {{ 'is' if change.certain else 'may be' }} deleted, with all that it
  holds{% if change.reason %}: {{ change.reason }}{% endif %}.
fix: >-
  If that is meant, say so with a removed block that has `lifecycle { destroy = true }`, or add {{ change.address }} to
  `allow_destroy` in .destroylint.yaml. To leave it running, use a removed block with destroy = false.
variants:
  - when: change.ends_root || only_an_example(stack)
    severity: note
  - when: change.partly_saved
    severity: note
    message: >-
      What no moved or removed block takes out of {{ change.address }} is deleted. It was not read, so check that against a plan.
  # Its source says that it makes access, alarms, routing or code, and names no store.
  - when:
      - block == 'unread'
      - >-
        matches(module.source, concat('(?i)[/_-](role|rbac|irsa|oidc|policy|policies|assignment|permission|identity|alarm|alert',
        '|monitor|dashboard|web.?test|autoscaler?|subnet|nsg|security.?group|endpoint|peering|route|gateway|waf|api|lambda',
        '|function|function.?app|app.?service|slot|label|naming|tag)s?(/(aws|azurerm|google|null))?([?].*)?$'))
      - "!matches(module.source, '(?i)bucket|storage|s3|db|sql|database|vault|secret|kms|queue|volume|disk|backup')"
    severity: note
  - severity: warning

why: |
  A deleted block, a lower `count` or a key that leaves `for_each` deletes the object, and with it what it holds. A module
  that was not read counts as holding data. It gives only a note if its source is called after something that holds none,
  such as a role, an alarm, a subnet or a function.
remedy: |
  Say that it is meant, with a `removed` block or `allow_destroy`.
evidence: reproduced

tests:
  - name: block-deleted
    expect: {aws_sqs_queue.jobs: warning}
    base: resource "aws_sqs_queue" "jobs" {}
    hcl: "# Nothing is left."
  - name: modules-that-were-not-read
    expect: {module.a: note, module.b: note, module.c: warning, module.d: warning, module.e: note}
    base: |
      module "a" { source = "github.com/acme/modules//oidc_role?ref=v1" }
      module "b" { source = "acme/role-assignments/azurerm" }
      module "c" { source = "acme/bucket-with-policy/aws" }
      module "d" { source = "acme/service/aws" }
      module "e" { source = "github.com/acme/modules//function_app_slot?ref=v1" }
    hcl: "# Nothing is left."
  - name: resources-are-taken-out-of-a-module-that-was-not-read
    permanent: true
    expect: {module.a: note, module.b: note, module.c: warning}
    base: |
      module "a" { source = "acme/store/aws" }
      module "b" { source = "acme/cache/aws" }
      module "c" { source = "acme/service/aws" }
    hcl: |
      removed {
        from = module.a.aws_s3_bucket.this
        lifecycle { destroy = false }
      }
      moved {
        from = module.b.aws_sqs_queue.this
        to   = aws_sqs_queue.this
      }
      resource "aws_sqs_queue" "this" {}
      removed {
        from = module.c.aws_s3_bucket.this
        lifecycle { destroy = true }
      }
  - name: holds-no-data
    expect: clean
    base: resource "aws_iam_role" "a" {}
    hcl: "# Nothing is left."
  - name: meant
    expect: {aws_sqs_queue.jobs: note}
    base: resource "aws_sqs_queue" "jobs" {}
    hcl: |
      removed {
        from = aws_sqs_queue.jobs
        lifecycle { destroy = true }
      }
  - name: module-that-was-not-read
    expect: {module.a: warning}
    base: module "a" { source = "acme/store/aws" }
    hcl: "# Nothing is left."
  - name: plan-that-destroys-everything
    expect: {aws_sqs_queue.jobs: note}
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "aws_sqs_queue.jobs", "change": {"actions": ["delete"], "before": {"name": "jobs"}}}]}
