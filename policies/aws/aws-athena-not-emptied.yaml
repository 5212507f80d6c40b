id: aws-athena-not-emptied
kind: blocker
severity: warning
nature: refusal
ephemeral: warning
summary: An Athena workgroup or database that has been used cannot be destroyed
deleted: warning

match:
  type: [aws_athena_workgroup, aws_athena_database]
  where: "!(args.force_destroy) || type == 'aws_athena_workgroup' && args.name == 'primary'"
unless:
  - meant_to_stay(@)
  - declined(@, 'force_destroy') && !certainly(args.name == 'primary')
cause: args.force_destroy
label: not emptied at destroy
message: Once a query has run in {{ resource }}, destroy fails because the workgroup is not empty.
fix:
  description: >-
    Set force_destroy = true, which deletes its
    {{ 'table definitions' if resource.type == 'aws_athena_database' else 'query history and saved queries' }}.
    To keep them, write force_destroy = false.
  safety: weakens-protection
  apply_first: true
  edits:
    - set: {force_destroy: true}
variants:
  - match: {type: aws_athena_database}
    unless:
      exists:
        type: aws_glue_catalog_table
        where: refers_to(args.database_name, resource) || same(args.database_name, resource.args.name)
    severity: note
    message: If a query or a crawler has created a table in {{ resource }}, destroy fails because the database is not empty.
  - match: {type: aws_athena_workgroup, where: args.name == 'primary'}
    cause: args.name
    label: cannot be deleted
    message: Destroy fails on {{ resource }}, because AWS never deletes the workgroup named primary.
    fix: Use a workgroup of another name, or leave this one behind with `destroylint teardown --forget`.
    nature: accident
  - match: {type: aws_athena_workgroup}
    unless: overlooked(@, args.force_destroy)
    severity: note
  - match: {type: aws_athena_workgroup}

why: |
  Past queries count as the contents of a workgroup, and tables as those of a database. Neither is in the state.
remedy: |
  Apply `force_destroy = true` before the destroy. Writing `force_destroy = false` ends the finding, except in an
  ephemeral root.
errors: 'WorkGroup \S+ is not empty'
recovery: >-
  If its saved queries and history may go, set `force_destroy = true` and apply that with `-target` on it. Then destroy
  again.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/10085
  - https://github.com/cds-snc/terraform-modules/pull/161
  - https://github.com/LBHackney-IT/Data-Platform/pull/395

tests:
  - name: databases
    expect: {aws_athena_database.open: note}
    hcl: |
      resource "aws_athena_database" "open" { name = "open" }
      resource "aws_athena_database" "managed" { name = "managed" }
      resource "aws_glue_catalog_table" "events" { database_name = aws_athena_database.managed.name }
  - name: workgroup
    expect: {aws_athena_workgroup.reports: warning}
    hcl: |
      resource "aws_athena_workgroup" "reports" {
        name = "reports"
      }
  - name: force-destroy
    expect: clean
    hcl: |
      resource "aws_athena_workgroup" "reports" {
        name          = "reports"
        force_destroy = true
      }
  - name: primary-workgroup
    expect: {aws_athena_workgroup.main: warning}
    hcl: |
      resource "aws_athena_workgroup" "main" {
        name = "primary"
      }
  - name: primary-with-force-destroy
    expect: aws_athena_workgroup.primary
    hcl: |
      resource "aws_athena_workgroup" "primary" {
        name          = "primary"
        force_destroy = true
      }
