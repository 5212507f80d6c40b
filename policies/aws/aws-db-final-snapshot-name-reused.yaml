id: aws-db-final-snapshot-name-reused
kind: leak
severity: note
nature: accident
summary: A final snapshot with a fixed name stops the next destroy

match:
  role: [snapshot-database, snapshot-cache]
  where: "!(args.skip_final_snapshot) && is_set(args.final_snapshot_identifier) && known(args.final_snapshot_identifier)"
unless:
  - made_unique(args.final_snapshot_identifier)
  - certainly(args.deletion_protection)
  - meant_to_stay(@)
cause: args.final_snapshot_identifier
label: the same name every time
message: >-
  Destroy leaves a snapshot of {{ resource }} under a fixed name. Once the stack is rebuilt, the next destroy fails
  because that snapshot already exists.
fix:
  description: Add a random_id suffix to final_snapshot_identifier.
  apply_first: true

why: |
  A final snapshot outlives the stack, and snapshot names are unique in an account and region. The second destroy or
  replacement fails with DBSnapshotAlreadyExists, or the cluster's equivalent.
remedy: |
  Add a `random_id` suffix to the identifier, and apply it before the destroy. Old snapshots are billed until someone
  deletes them.
errors: '(DB|Cluster)SnapshotAlreadyExists'
recovery: >-
  Set another `final_snapshot_identifier` and apply that with `-target` on the database, or delete the old snapshot if
  nobody needs it. Then destroy again.
evidence: reports
sources:
  - https://github.com/ministryofjustice/cloud-platform/issues/1779
  - https://github.com/vmware-archive/pcf-pipelines/pull/87

tests:
  - name: not-rebuilt-or-not-fixed
    expect: clean
    hcl: |
      resource "aws_rds_cluster" "protected" {
        final_snapshot_identifier = "final"
        deletion_protection       = true
      }
      resource "aws_docdb_cluster" "skipped" {
        final_snapshot_identifier = "final"
        skip_final_snapshot       = true
      }
      resource "aws_neptune_cluster" "kept" {
        final_snapshot_identifier = "final"
        lifecycle { prevent_destroy = true }
      }
      resource "aws_redshift_cluster" "dated" { final_snapshot_identifier = "final-${formatdate("YYYYMMDD", timestamp())}" }
  - name: fixed-name
    expect: {aws_db_instance.app: note}
    hcl: |
      resource "aws_db_instance" "app" {
        engine                      = "postgres"
        instance_class              = "db.t4g.micro"
        allocated_storage           = 20
        username                    = "app"
        manage_master_user_password = true
        final_snapshot_identifier   = "app-final"
      }
  - name: random-suffix
    expect: clean
    hcl: |
      resource "random_id" "final" {
        byte_length = 4
      }

      resource "aws_db_instance" "app" {
        engine                      = "postgres"
        instance_class              = "db.t4g.micro"
        allocated_storage           = 20
        username                    = "app"
        manage_master_user_password = true
        final_snapshot_identifier   = "app-final-${random_id.final.hex}"
      }
  - name: cache
    expect: aws_elasticache_replication_group.named
    hcl: |
      resource "aws_elasticache_replication_group" "named" { final_snapshot_identifier = "final" }
      resource "aws_elasticache_replication_group" "plain" {}
