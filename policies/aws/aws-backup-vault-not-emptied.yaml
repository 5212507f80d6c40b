id: aws-backup-vault-not-emptied
kind: blocker
severity: warning
nature: refusal
ephemeral: warning
summary: A backup vault that holds recovery points cannot be destroyed
deleted: warning

match:
  type: aws_backup_vault
  where: "!(args.force_destroy)"
with:
  backup_plan:
    type: aws_backup_plan
    where: >-
      refers_to(args.rule[*].[target_vault_name, copy_action], resource)
      || same(args.rule[*].target_vault_name, resource.args.name)
unless:
  - meant_to_stay(@)
  - prepared_by_hook(@, 'delete-recovery-point')
cause: args.force_destroy
label: not emptied at destroy
message: Once {{ backup_plan }} has run, destroy fails on {{ resource }} "because it contains recovery points".
related:
  backup_plan: fills the vault
fix:
  description: >-
    Set force_destroy = true, which deletes the backups for good. If they must stay, write force_destroy = false or move
    the vault to another configuration.
  safety: weakens-protection
  apply_first: true
  edits:
    - set: {force_destroy: true}
variants:
  - when: version_certainly(provider.version, '< 4.26.0')
    severity: note
    fix: Delete the recovery points before the destroy, or require AWS provider 4.26.0 or later, which has force_destroy.
  - unless: overlooked(@, args.force_destroy)
    severity: note
  - severity: warning

why: |
  Recovery points are made by AWS Backup and are not in the state. A vault can be deleted only when it has none.
remedy: |
  Apply `force_destroy = true` before the destroy; one report needed a second destroy even so. Writing
  `force_destroy = false` records that the backups matter, and makes this a note.
versions: "`force_destroy` arrived in AWS provider 4.26.0."
errors: 'vault cannot be deleted because it contains .{0,12}recovery points'
recovery: >-
  If the backups may go, delete the recovery points, or set `force_destroy = true` and apply that with `-target` on the
  vault. Then destroy again. To keep them, take the vault out of the state with `terraform state rm`.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/13247
  - https://github.com/hashicorp/terraform-provider-aws/pull/26199
  - https://github.com/hashicorp/terraform-provider-aws/issues/37774
  - https://github.com/cloudposse/terraform-aws-backup/issues/60

tests:
  - name: by-name-by-copy-and-unused
    expect: {aws_backup_vault.named: note, aws_backup_vault.copies: note}
    hcl: |
      resource "aws_backup_vault" "unused" { name = "unused" }
      resource "aws_backup_vault" "named" { name = "named" }
      resource "aws_backup_vault" "copies" { force_destroy = false }
      resource "aws_backup_plan" "daily" {
        rule {
          target_vault_name = "named"
          copy_action { destination_vault_arn = aws_backup_vault.copies.arn }
        }
      }
  - name: plan-target
    expect: {aws_backup_vault.main: note}
    hcl: |
      resource "aws_backup_vault" "main" {
        name = "main"
      }

      resource "aws_backup_plan" "daily" {
        name = "daily"
        rule {
          rule_name         = "daily"
          target_vault_name = aws_backup_vault.main.name
          schedule          = "cron(0 3 * * ? *)"
        }
      }
  - name: force-destroy
    expect: clean
    hcl: |
      resource "aws_backup_vault" "main" {
        name          = "main"
        force_destroy = true
      }

      resource "aws_backup_plan" "daily" {
        name = "daily"
        rule {
          rule_name         = "daily"
          target_vault_name = aws_backup_vault.main.name
          schedule          = "cron(0 3 * * ? *)"
        }
      }
