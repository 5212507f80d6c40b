id: aws-deletion-protection-by-default
kind: blocker
severity: warning
nature: refusal
summary: A deletion protection that nobody wrote down is on by default
deleted: error

match:
  type: "aws_*"
  where: facts.aws_protection_argument
let:
  argument: facts.aws_protection_argument
  flag: get(args, argument)
  guard: rows('guards', @)[?@.argument == argument] | [0]
  allowing: not_null(guard.allows, `false`)
  on_by_default: >-
    guard.by_default && version_newest(provider.version, guard.by_default)
    || type == 'aws_emr_cluster' && args.master_instance_group.instance_count == `3`
when:
  any:
    - flag == `true` && !written(flag) && (on_by_default || module.remote && !plan_deletes(@))
    - flag == `null` && on_by_default
unless: meant_to_stay(@)
supersedes: aws-deletion-protection
cause: flag
label: protected by default
message: AWS refuses to delete {{ resource }}, because {{ argument }} is on by default.
fix:
  description: >-
    Set {{ argument }} = {{ allowing }} to allow a destroy, or to {{ guard.refuses or true }} to
    record that the protection is meant.
  safety: weakens-protection
  apply_first: true
  edits:
    - set_from: {"{{ argument }}": allowing}
variants:
  - when: plan_deletes(@)
    severity: error
  - unless: within_reach(@, flag)
    severity: note
    fix: The module has no input for {{ argument }}. Turn the protection off in AWS just before the destroy.
  - when: guard.nature == 'accident'
    nature: accident
    ephemeral: error
  - severity: warning

why: |
  CloudTrail event data stores, QLDB ledgers and EMR clusters with three primary nodes are protected unless the
  configuration says otherwise. So is what a remote module protects by default, such as the load balancer of
  `terraform-aws-modules/alb/aws`. Nothing in the code shows it until a destroy fails halfway.
remedy: |
  Write the argument out. With `false`, apply before the destroy. With `true`, this becomes a note.
versions: The ALB module protects its load balancer from 9.0.0.
errors:
  - 'deletion protection is enabled'
  - 'can''t be deleted while DeletionProtectionEnabled'
  - 'disable deletion protection'
  - '(deletion|termination).?protect'
recovery: |
  Turn the protection off, and apply that to this resource alone with -target, so that nothing that is gone is built again.
  Then run the destroy again.
evidence: source
sources:
  - https://github.com/terraform-aws-modules/terraform-aws-alb/blob/master/docs/UPGRADE-9.0.md

tests:
  - name: ledger-and-three-primary-nodes
    expect: {aws_qldb_ledger.books: note, aws_emr_cluster.three: warning}
    hcl: |
      resource "aws_qldb_ledger" "books" {}
      resource "aws_emr_cluster" "three" {
        master_instance_group { instance_count = 3 }
      }
      resource "aws_emr_cluster" "one" {
        master_instance_group { instance_count = 1 }
      }
  - name: written-absent-or-unprotected
    expect: clean
    hcl: |
      resource "aws_qldb_ledger" "books" { deletion_protection = true }
      resource "aws_lb" "web" {}
      module "absent" {
        source = "terraform-aws-modules/alb/aws"
        create = false
      }
      module "written" {
        source                     = "terraform-aws-modules/alb/aws"
        enable_deletion_protection = true
      }
  - name: event-data-store
    expect: {aws_cloudtrail_event_data_store.audit: note}
    hcl: |
      resource "aws_cloudtrail_event_data_store" "audit" {
        name = "audit"
      }
  - name: alb-module
    expect: {module.alb: warning}
    hcl: |
      variable "vpc_id" { type = string }
      variable "subnet_ids" { type = list(string) }

      module "alb" {
        source  = "terraform-aws-modules/alb/aws"
        version = "~> 9.0"
        name    = "web"
        vpc_id  = var.vpc_id
        subnets = var.subnet_ids
      }
  - name: turned-off
    expect: clean
    hcl: |
      resource "aws_cloudtrail_event_data_store" "audit" {
        name                           = "audit"
        termination_protection_enabled = false
      }
  - name: alb-module-8
    expect: clean
    hcl: |
      variable "vpc_id" { type = string }
      variable "subnet_ids" { type = list(string) }

      module "alb" {
        source  = "terraform-aws-modules/alb/aws"
        version = "~> 8.7"
        name    = "web"
        vpc_id  = var.vpc_id
        subnets = var.subnet_ids
      }
  - name: plan-deletes-a-ledger
    expect: {aws_qldb_ledger.books: error}
    hcl: |
      resource "aws_qldb_ledger" "books" {}
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "aws_qldb_ledger.books", "mode": "managed", "type": "aws_qldb_ledger", "name": "books",
         "change": {"actions": ["delete"], "before": {"deletion_protection": true}}}
      ]}
  - name: alb-module-one-part-constraint
    expect: {module.alb: warning}
    hcl: |
      module "alb" {
        source  = "terraform-aws-modules/alb/aws"
        version = "~> 8"
        name    = "web"
      }
  - name: download-fits-one-part-constraint
    expect: module.front
    files:
      main.tf: |
        module "front" {
          source  = "example/front/aws"
          version = "~> 1"
        }
      .terraform/modules/modules.json: |
        {"Modules": [{"Key": "front", "Source": "registry.terraform.io/example/front/aws", "Version": "2.0.0", "Dir": ".terraform/modules/front"}]}
      .terraform/modules/front/main.tf: |
        variable "protect" { default = true }

        resource "aws_lb" "this" {
          enable_deletion_protection = var.protect
        }
