id: aws-kms-key-destroyed-under-final-snapshot
kind: loss
severity: warning
summary: Destroy deletes the key that a database's final snapshot is encrypted with

match:
  role: snapshot-database
  where: "!(args.skip_final_snapshot) && is_set(args.final_snapshot_identifier)"
let:
  key_id: not_null(args.kms_key_id, args.kms_key_arn)
with:
  key:
    type: aws_kms_key
    where:
      - refers_to([key_id, managed(key_id, ['aws_kms_alias'])[*].args.target_key_id], @)
      - "!meant_to_stay(@)"
cause: key_id
label: destroyed with the database
message: >-
  Destroy takes a final snapshot of {{ resource }}, then schedules {{ key }} for deletion. After the key's waiting
  period, the snapshot can never be restored.
related:
  key: encrypts the snapshot
fix: Move {{ key }} to a configuration that lives longer, or list it under keep and destroy with `destroylint teardown`.
variants:
  - when: (meant_to_stay(@) || possibly(args.deletion_protection)) && !plan_deletes(key)
    severity: note
  - severity: warning

why: |
  A snapshot is encrypted with its database's key. The key is unusable as soon as its deletion is scheduled, and gone
  after 7 to 30 days, so the snapshot that was meant to save the data is worthless.
remedy: |
  Keep the key in a configuration that lives longer, or take it out of the state before the destroy. Afterwards, cancel
  its deletion within the waiting period. A database that may itself be protected makes this a note.
evidence: reports
sources:
  - https://github.com/n8n-io/terraform-aws-n8n/pull/135

tests:
  - name: through-an-alias-and-protected
    expect: {aws_neptune_cluster.graph: warning, aws_rds_cluster.protected: note}
    hcl: |
      resource "aws_kms_key" "db" {}
      resource "aws_kms_alias" "db" { target_key_id = aws_kms_key.db.key_id }
      resource "aws_neptune_cluster" "graph" {
        kms_key_arn               = aws_kms_alias.db.target_key_arn
        final_snapshot_identifier = "final"
      }
      resource "aws_rds_cluster" "protected" {
        kms_key_id                = aws_kms_key.db.arn
        final_snapshot_identifier = "final"
        deletion_protection       = true
      }
  - name: kept-key-or-no-snapshot
    keep: [aws_kms_key.kept]
    expect: clean
    hcl: |
      resource "aws_kms_key" "kept" {}
      resource "aws_db_instance" "saved" {
        kms_key_id                = aws_kms_key.kept.arn
        final_snapshot_identifier = "final"
      }
      resource "aws_kms_key" "db" {}
      resource "aws_db_instance" "discarded" {
        kms_key_id          = aws_kms_key.db.arn
        skip_final_snapshot = true
      }
  - name: key-in-same-stack
    expect: {aws_db_instance.app: warning}
    hcl: |
      resource "aws_kms_key" "db" {
        deletion_window_in_days = 7
      }

      resource "aws_db_instance" "app" {
        engine                      = "postgres"
        instance_class              = "db.t4g.micro"
        allocated_storage           = 20
        username                    = "app"
        manage_master_user_password = true
        storage_encrypted           = true
        kms_key_id                  = aws_kms_key.db.arn
        final_snapshot_identifier   = "app-final"
      }
  - name: key-owned-elsewhere
    expect: clean
    hcl: |
      data "aws_kms_key" "db" {
        key_id = "alias/databases"
      }

      resource "aws_db_instance" "app" {
        engine                      = "postgres"
        instance_class              = "db.t4g.micro"
        allocated_storage           = 20
        username                    = "app"
        manage_master_user_password = true
        storage_encrypted           = true
        kms_key_id                  = data.aws_kms_key.db.arn
        final_snapshot_identifier   = "app-final"
      }
