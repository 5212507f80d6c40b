id: destroy-discards-more
kind: loss
severity: note
summary: An argument makes a delete take more than the resource, or skip its last backup
gives_way_to: "change-*"

match:
  table: discards
  where: "!meant_to_stay(@) && row_applies(@, row)"
let:
  flag: get(args, row.argument)
when: flag == row.discards
unless: "!within_reach(@, flag)"
cause: flag
fix: Set {{ row.argument }} = {{ row.spares | tojson }}, unless that is meant.
variants:
  - when: row.takes && (stack.ephemeral || !lasts(@))
    label: the delete takes more
    message: The delete of {{ resource }} {{ row.takes }}.
  - when: "!(row.takes) && stack.permanent && !has_role(@, 'sign-of-staying')"
    label: no last backup
    message: A delete or a replacement of {{ resource }} takes no final backup, and no protection stands in its way.

why: |
  Some flags widen a delete to what the resource only adopted or was linked to. Others skip the backup that would undo a
  mistake, which is reported only for an unprotected resource in a permanent root. The table `discards` lists them.
remedy: |
  Turn the flag off and apply. Read what is shared with a data source, and do not manage it.
recovery: Create again what was taken, or restore it from the newest backup.
evidence: source
sources:
  - https://github.com/hetznercloud/terraform-provider-hcloud/blob/f81c9af4bfcc/docs/resources/primary_ip.md

tests:
  - name: adopted
    ephemeral: true
    expect: {aws_default_vpc.main: note}
    hcl: resource "aws_default_vpc" "main" { force_destroy = true }
  - name: spared-or-disposable
    ephemeral: true
    expect: clean
    hcl: |
      resource "aws_default_vpc" "main" {}
      resource "aws_rds_cluster" "main" { skip_final_snapshot = true }
  - name: no-last-backup
    permanent: true
    expect: {aws_rds_cluster.open: note}
    hcl: |
      resource "aws_rds_cluster" "open" { skip_final_snapshot = true }
      resource "aws_rds_cluster" "protected" {
        skip_final_snapshot = true
        deletion_protection = true
      }
