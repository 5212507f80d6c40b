id: aws-db-final-snapshot-unnamed
kind: blocker
severity: error
summary: A database must take a final snapshot that has no name
deleted: error

match:
  type: [aws_db_instance, aws_rds_cluster, aws_docdb_cluster, aws_neptune_cluster, aws_redshift_cluster, aws_lightsail_database]
  where: "!(args.skip_final_snapshot)"
let:
  argument: if(type == 'aws_lightsail_database', 'final_snapshot_name', 'final_snapshot_identifier')
  unnamed: "!is_set(get(args, argument))"
  primary: args.replicate_source_db
  # An unknown source that is taken from each instance's settings may well be null.
  replica: is_set(primary) && (known(primary) || referents(primary) || !repeated)
  stem: module.call.name || name
when: unnamed || replica
supersedes: [aws-db-final-snapshot-name-reused, aws-kms-key-destroyed-under-final-snapshot]
cause: args.skip_final_snapshot
label: asks for a final snapshot, and names none
message: >-
  The provider refuses to delete {{ resource }}, because {{ argument }} is required for its final snapshot. By then,
  what depends on the database is gone.
fix:
  description: Set {{ argument }} to keep the data, or skip_final_snapshot = true to discard it.
  # The name must not be taken in the account, which only the user knows.
  safety: unsafe
  apply_first: true
  edits:
    - set_name: {"{{ argument }}": "final-{{ stem }}"}
variants:
  - when: meant_to_stay(@) && !plan_deletes(@) && !replica
    severity: note
  - when: replica
    label: a replica cannot take a final snapshot
    message: Destroy fails on {{ resource }}, which asks for a final snapshot. AWS takes none of a read replica.
    fix:
      description: Set skip_final_snapshot = true. The data stays in the source database.
      safety: unsafe
      apply_first: true
      edits:
        - set: {skip_final_snapshot: true}
  - when: stack.ephemeral
    fix:
      description: Set skip_final_snapshot = true to discard the data, or {{ argument }} to keep it.
      safety: weakens-protection
      apply_first: true
      edits:
        - set: {skip_final_snapshot: true}
  - severity: error

why: |
  `skip_final_snapshot` is false by default, and the snapshot has no default name. Only the delete checks this, so plan
  and apply give no warning. A read replica cannot have a final snapshot at all.
remedy: |
  Set `final_snapshot_identifier` (`final_snapshot_name` for Lightsail) to keep the data, or `skip_final_snapshot = true`
  to discard it. Apply before the destroy or replacement: the provider reads both from the state.
errors:
  - final_snapshot_identifier is required when skip_final_snapshot is false
  - FinalSnapshotIdentifier is required when a final snapshot is required
recovery: >-
  Set `final_snapshot_identifier`, or `skip_final_snapshot = true` to discard the data. Apply that with `-target` on the
  database, as the delete reads it from the state. Then destroy again.
evidence: reproduced
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/2588
  - https://github.com/hashicorp/terraform-provider-aws/issues/769
  - https://github.com/hashicorp/terraform-provider-aws/issues/92
  - https://github.com/terraform-aws-modules/terraform-aws-rds-aurora/issues/409

tests:
  - name: each-type
    expect: [aws_rds_cluster.a, aws_docdb_cluster.a, aws_neptune_cluster.a, aws_redshift_cluster.a, aws_lightsail_database.a]
    hcl: |
      resource "aws_rds_cluster" "a" { final_snapshot_identifier = "" }
      resource "aws_docdb_cluster" "a" { final_snapshot_identifier = null }
      resource "aws_neptune_cluster" "a" { skip_final_snapshot = "false" }
      resource "aws_redshift_cluster" "a" {}
      resource "aws_lightsail_database" "a" {}
      resource "aws_lightsail_database" "named" { final_snapshot_name = "final" }
  - name: unknown-values
    expect: clean
    hcl: |
      variable "given" {}
      resource "aws_db_instance" "named" { final_snapshot_identifier = var.given }
      resource "aws_db_instance" "skipped" { skip_final_snapshot = var.given }
  - name: kept-database
    keep: [aws_db_instance.app]
    expect: {aws_db_instance.app: note}
    hcl: resource "aws_db_instance" "app" {}
  - name: ephemeral-database
    ephemeral: true
    expect: {aws_db_instance.app: error}
    hcl: resource "aws_db_instance" "app" {}
  - name: registry-modules
    expect: {module.aurora: error}
    hcl: |
      module "aurora" { source = "terraform-aws-modules/rds-aurora/aws" }
      module "rds" { source = "terraform-aws-modules/rds/aws" }
      module "aurora_7" {
        source  = "terraform-aws-modules/rds-aurora/aws"
        version = "~> 7.0"
      }
  - name: defaults
    expect: {aws_db_instance.app: error}
    hcl: |
      resource "aws_db_instance" "app" {
        engine                      = "postgres"
        instance_class              = "db.t4g.micro"
        allocated_storage           = 20
        username                    = "app"
        manage_master_user_password = true
      }
  - name: replica-with-identifier
    expect: {aws_db_instance.replica: error}
    hcl: |
      variable "primary_identifier" { type = string }

      resource "aws_db_instance" "replica" {
        replicate_source_db       = var.primary_identifier
        instance_class            = "db.t4g.micro"
        final_snapshot_identifier = "replica-final"
      }
  - name: skipped
    expect: clean
    hcl: |
      resource "aws_db_instance" "app" {
        engine                      = "postgres"
        instance_class              = "db.t4g.micro"
        allocated_storage           = 20
        username                    = "app"
        manage_master_user_password = true
        skip_final_snapshot         = true
      }
  - name: named
    expect: clean
    hcl: |
      resource "aws_db_instance" "app" {
        engine                      = "postgres"
        instance_class              = "db.t4g.micro"
        allocated_storage           = 20
        username                    = "app"
        manage_master_user_password = true
        final_snapshot_identifier   = "app-final"
      }
  - name: may-or-may-not-be-a-replica
    expect: clean
    hcl: |
      variable "databases" {}
      resource "aws_db_instance" "each" {
        for_each                  = var.databases
        replicate_source_db       = try(each.value.source, null)
        final_snapshot_identifier = "${each.key}-final"
      }
  - name: snapshot-is-named-after-the-block
    expect: {aws_rds_cluster.order_history: error}
    hcl: |
      resource "aws_rds_cluster" "order_history" {
        engine = "aurora-mysql"
      }
    fixed: |
      resource "aws_rds_cluster" "order_history" {
        engine                    = "aurora-mysql"
        final_snapshot_identifier = "final-order-history-f07573"
      }
  - name: lifecycle-destroy-false
    expect: clean
    hcl: |
      resource "aws_db_instance" "orders" {
        instance_class = "db.t4g.micro"

        lifecycle {
          destroy = false
        }
      }
  - name: terragrunt-autoinclude-gives-the-input
    expect: clean
    files:
      terragrunt.hcl: ""
      terragrunt.autoinclude.hcl: |
        inputs = { disposable = true }
      main.tf: |
        variable "disposable" { default = false }

        resource "aws_db_instance" "orders" {
          instance_class      = "db.t4g.micro"
          skip_final_snapshot = var.disposable
        }
