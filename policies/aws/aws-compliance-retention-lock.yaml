id: aws-compliance-retention-lock
kind: guard
severity: note
nature: protection
summary: Data under a compliance lock cannot be deleted by anyone

unless: kept
label: nobody can lift this lock
message: >-
  Objects that {{ resource }} locks cannot be deleted until their retention ends, so destroy fails on the bucket even
  with force_destroy.
fix: Use GOVERNANCE mode outside production. Once data is locked, take the bucket out of the state and delete it later.
variants:
  - match:
      type: aws_s3_bucket_object_lock_configuration
      where: args.rule.default_retention.mode == 'COMPLIANCE'
    unless: managed(args.bucket, ['aws_s3_bucket'])[?kept]
    cause: args.rule.default_retention.mode
  - match:
      type: aws_s3_bucket
      where: args.object_lock_configuration.rule.default_retention.mode == 'COMPLIANCE'
    cause: args.object_lock_configuration.rule.default_retention.mode
  - match:
      type: aws_backup_vault_lock_configuration
      where: is_set(args.changeable_for_days) && possibly(args.changeable_for_days != `0`)
    unless: managed(args.backup_vault_name, ['aws_backup_vault'])[?kept]
    cause: args.changeable_for_days
    message: >-
      {{ resource }} locks the vault in compliance mode. After the changeable days, destroy fails until the retention of
      every recovery point has ended.
    fix: Leave changeable_for_days out, which selects governance mode, outside production.

why: |
  `force_destroy` bypasses governance retention and legal holds. Compliance mode binds even the account's root user.
remedy: |
  Use governance mode outside production. Once data is locked there is no fix: take the bucket or vault out of the state,
  and delete it when the retention ends. A vault lock can be removed only during its changeable days.
errors: object protected by object lock
recovery: >-
  Nobody can delete the data before its retention ends. Take the bucket out of the state with `terraform state rm`,
  destroy the rest, and delete the bucket after that date.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-aws/blob/01b0ad24ee4359dc8f4b0c2a37112c1b6d9c9843/internal/service/s3/delete.go

tests:
  - name: inline-block-and-vault-locks
    expect: [aws_s3_bucket.audit, aws_backup_vault_lock_configuration.compliance]
    hcl: |
      resource "aws_s3_bucket" "audit" {
        object_lock_configuration {
          rule {
            default_retention { mode = "COMPLIANCE" }
          }
        }
      }
      resource "aws_backup_vault_lock_configuration" "compliance" { changeable_for_days = 3 }
      resource "aws_backup_vault_lock_configuration" "governance" { min_retention_days = 7 }
  - name: compliance-mode
    expect: {aws_s3_bucket_object_lock_configuration.audit: note}
    hcl: |
      resource "aws_s3_bucket" "audit" {
        bucket_prefix       = "audit-"
        object_lock_enabled = true
        force_destroy       = true
      }

      resource "aws_s3_bucket_object_lock_configuration" "audit" {
        bucket = aws_s3_bucket.audit.id
        rule {
          default_retention {
            mode = "COMPLIANCE"
            days = 365
          }
        }
      }
  - name: governance-mode
    expect: clean
    hcl: |
      resource "aws_s3_bucket" "audit" {
        bucket_prefix       = "audit-"
        object_lock_enabled = true
        force_destroy       = true
      }

      resource "aws_s3_bucket_object_lock_configuration" "audit" {
        bucket = aws_s3_bucket.audit.id
        rule {
          default_retention {
            mode = "GOVERNANCE"
            days = 365
          }
        }
      }
