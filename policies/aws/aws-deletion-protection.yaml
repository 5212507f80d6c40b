id: aws-deletion-protection
kind: guard
severity: note
nature: protection
summary: Deletion protection makes AWS refuse the delete

match:
  type: "aws_*"
  where: facts.aws_protection_argument
let:
  argument: facts.aws_protection_argument
  # Null for a type that a user has added to the fact.
  guard: rows('guards', @)[?@.argument == argument] | [0]
  flag: if(guard, guard_switch(@, guard), get(args, argument))
when: if(guard, flag == guard.refuses, flag == `true` || flag == 'ACTIVE')
unless: kept && !plan_deletes(@)
cause: flag
label: AWS refuses the delete
message: AWS refuses to delete {{ resource }} while {{ argument }} is on. By then, what depends on it is gone.
fix:
  description: When the destroy is intended, turn {{ argument }} off. To stop a destroy before it starts, add prevent_destroy.
  safety: weakens-protection
  apply_first: true
  edits:
    - set_from: {"{{ argument }}": "if(guard, guard.allows, if(flag == 'ACTIVE', 'INACTIVE', `false`))"}

why: |
  AWS checks the protection, not Terraform, so the plan succeeds and the destroy starts. It removes the listeners of a
  load balancer or the instances of a cluster, and only then fails.
remedy: |
  Turn the flag off and apply, then destroy. Drive it from a variable for short-lived environments. Add `prevent_destroy`
  if the run should stop at plan time.
errors:
  - 'deletion protection is enabled'
  - 'can''t be deleted while DeletionProtectionEnabled'
  - 'disable deletion protection'
  - '(deletion|termination).?protect'
recovery: |
  Turn the protection off, and apply that to this resource alone with -target, so that nothing that is gone is built again.
  Then run the destroy again.
evidence: reproduced
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/26233
  - https://github.com/hashicorp/terraform/issues/18985

tests:
  - name: each-argument
    ephemeral: true
    expect:
      aws_dynamodb_table.a: error
      aws_dsql_cluster.a: error
      aws_cloudwatch_log_group.a: error
      aws_alb.a: error
      aws_networkfirewall_firewall.a: error
      aws_emr_cluster.a: error
      aws_cloudtrail_event_data_store.a: error
      aws_eks_cluster.a: error
    hcl: |
      resource "aws_dynamodb_table" "a" { deletion_protection_enabled = true }
      resource "aws_dsql_cluster" "a" { deletion_protection_enabled = true }
      resource "aws_cloudwatch_log_group" "a" { deletion_protection_enabled = true }
      resource "aws_alb" "a" { enable_deletion_protection = "true" }
      resource "aws_networkfirewall_firewall" "a" { delete_protection = true }
      resource "aws_emr_cluster" "a" { termination_protection = true }
      resource "aws_cloudtrail_event_data_store" "a" { termination_protection_enabled = true }
      resource "aws_eks_cluster" "a" { deletion_protection = true }
  - name: overridden-or-unknown
    expect: clean
    hcl: |
      variable "protect" {}
      resource "aws_lb" "unknown" { enable_deletion_protection = var.protect }
      resource "aws_dsql_cluster" "forced" {
        deletion_protection_enabled = true
        force_destroy               = true
      }
      resource "aws_cloudwatch_log_group" "skipped" {
        deletion_protection_enabled = true
        skip_destroy                = true
      }
  - name: written-on-a-module-call
    expect: {module.written: note}
    hcl: |
      module "by_default" { source = "terraform-aws-modules/alb/aws" }
      module "written" {
        source                     = "terraform-aws-modules/alb/aws"
        enable_deletion_protection = true
      }
  - name: database
    expect: {aws_db_instance.app: note}
    hcl: |
      resource "aws_db_instance" "app" {
        engine                      = "postgres"
        instance_class              = "db.t4g.micro"
        allocated_storage           = 20
        username                    = "app"
        manage_master_user_password = true
        skip_final_snapshot         = true
        deletion_protection         = true
      }
  - name: user-pool
    expect: {aws_cognito_user_pool.users: note}
    hcl: |
      resource "aws_cognito_user_pool" "users" {
        name                = "users"
        deletion_protection = "ACTIVE"
      }
  - name: switched-off
    expect: clean
    hcl: |
      resource "aws_db_instance" "app" {
        engine                      = "postgres"
        instance_class              = "db.t4g.micro"
        allocated_storage           = 20
        username                    = "app"
        manage_master_user_password = true
        skip_final_snapshot         = true
        deletion_protection         = false
      }
  - name: user-pool-inactive
    expect: clean
    hcl: |
      resource "aws_cognito_user_pool" "users" {
        name                = "users"
        deletion_protection = "INACTIVE"
      }
  - name: dynamodb-replica-block
    expect: aws_dynamodb_table.sessions
    hcl: |
      resource "aws_dynamodb_table" "sessions" {
        name             = "sessions"
        hash_key         = "id"
        billing_mode     = "PAY_PER_REQUEST"
        stream_enabled   = true
        stream_view_type = "NEW_AND_OLD_IMAGES"

        attribute {
          name = "id"
          type = "S"
        }

        replica {
          region_name                 = "eu-west-1"
          deletion_protection_enabled = true
        }
      }
  - name: verified-permissions-store
    expect: aws_verifiedpermissions_policy_store.app
    hcl: |
      resource "aws_verifiedpermissions_policy_store" "app" {
        deletion_protection = "ENABLED"

        validation_settings {
          mode = "OFF"
        }
      }
  - name: one-of-several-replicas
    expect: [aws_dynamodb_table.one, aws_pinpointsmsvoicev2_phone_number.sms]
    hcl: |
      resource "aws_dynamodb_table" "one" {
        replica { region_name = "eu-west-1" }
        replica {
          region_name                 = "eu-west-2"
          deletion_protection_enabled = true
        }
      }
      resource "aws_dynamodb_table" "none" {
        replica { region_name = "eu-west-1" }
        replica { region_name = "eu-west-2" }
      }
      resource "aws_pinpointsmsvoicev2_phone_number" "sms" { deletion_protection_enabled = true }
      resource "aws_verifiedpermissions_policy_store" "off" { deletion_protection = "DISABLED" }
