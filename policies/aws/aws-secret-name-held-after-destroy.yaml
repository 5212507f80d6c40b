id: aws-secret-name-held-after-destroy
kind: leak
severity: note
nature: accident
summary: A destroyed secret keeps its name during the recovery window

match:
  type: aws_secretsmanager_secret
  where: is_set(args.name) && !is_set(args.name_prefix) && args.recovery_window_in_days != `0`
unless:
  - made_unique(args.name) || derives_from(args.name, ['aws_*.id', 'aws_*.*_id', 'aws_*.arn', 'google_*.*id', 'azurerm_*.*id'])
  - meant_to_stay(@) || lasts(@)
cause: args.name
label: stays taken after destroy
message: >-
  Destroy only schedules {{ resource }} for deletion. For {{ resource.args.recovery_window_in_days or 30 }} days, building
  the stack again fails because the name is taken.
fix:
  description: >-
    Set recovery_window_in_days = 0, which makes deletion final. Or use name_prefix, which keeps the window and replaces
    the secret once.
  safety: weakens-protection
  apply_first: true
  edits:
    - set: {recovery_window_in_days: 0}

why: |
  Secrets Manager keeps a deleted secret for 30 days by default. Until then, creating one of the same name fails with
  "a secret with this name is already scheduled for deletion".
remedy: |
  Use `name_prefix`, or apply `recovery_window_in_days = 0` before the destroy.
errors: secret with this name is already scheduled for deletion
recovery: >-
  Bring the secret back with `aws secretsmanager restore-secret`, and import it. Or discard it for good with `aws
  secretsmanager delete-secret --force-delete-without-recovery`. Then apply again.
evidence: reproduced
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/4467
  - https://github.com/hashicorp/terraform-provider-aws/issues/6054
  - https://github.com/hashicorp/terraform-provider-aws/issues/23998
  - https://github.com/aws-ia/terraform-aws-eks-blueprints/issues/1733

tests:
  - name: short-window-and-name-from-a-variable
    ephemeral: true
    expect: {aws_secretsmanager_secret.db: warning}
    hcl: |
      variable "stage" {}
      resource "aws_secretsmanager_secret" "db" {
        name                    = "${var.stage}/db"
        recovery_window_in_days = 7
      }
  - name: generated-unknown-or-kept
    expect: clean
    hcl: |
      variable "window" {}
      resource "random_pet" "stack" {}
      resource "aws_vpc" "main" {}
      resource "aws_secretsmanager_secret" "random" { name = "db-${random_pet.stack.id}" }
      resource "aws_secretsmanager_secret" "by_id" { name = "db-${aws_vpc.main.id}" }
      resource "aws_secretsmanager_secret" "unknown" {
        name                    = "db"
        recovery_window_in_days = var.window
      }
      resource "aws_secretsmanager_secret" "kept" {
        name = "kept"
        lifecycle { prevent_destroy = true }
      }
  - name: fixed-name
    expect: {aws_secretsmanager_secret.db: note}
    hcl: |
      resource "aws_secretsmanager_secret" "db" {
        name = "app/db-password"
      }
  - name: no-window
    expect: clean
    hcl: |
      resource "aws_secretsmanager_secret" "db" {
        name                    = "app/db-password"
        recovery_window_in_days = 0
      }
  - name: prefix
    expect: clean
    hcl: |
      resource "aws_secretsmanager_secret" "db" {
        name_prefix = "app/db-password"
      }
  - name: id-from-other-provider
    expect: clean
    hcl: |
      resource "tls_private_key" "k" {}
      resource "google_service_account" "a" {}
      resource "aws_secretsmanager_secret" "s" {
        name = "x-${google_service_account.a.unique_id}"
      }
  - name: never-rebuilt
    permanent: true
    expect: clean
    hcl: |
      resource "aws_secretsmanager_secret" "a" { name = "a" }
