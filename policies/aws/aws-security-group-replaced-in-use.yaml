id: aws-security-group-replaced-in-use
kind: blocker
severity: note
summary: Replacing a security group deletes it while it is still attached

match:
  type: aws_security_group
  where: goes_first(@)
with:
  user:
    role: security-group-user
    where: refers_to(facts.attached_security_groups, resource) && left_behind_by_replacement(@, resource)
let:
  named: is_set(args.name) && !is_set(args.name_prefix)
  # Nearly every group has some user. The others count only with a plan, or in a stack that is often rebuilt.
  often_reported: >-
    ['aws_instance', 'aws_db_instance', 'aws_rds_cluster', 'aws_lb', 'aws_alb', 'aws_elb', 'aws_ecs_service',
     'aws_vpc_endpoint', 'aws_lambda_function']
  # Giving up a fixed name replaces the group, which nobody does to a live one for a note.
  worth_a_note: action != 'delete' && (stack.ephemeral || contains(often_reported, user.type)) && !(named && lasts(@))
label: deleted before its replacement exists
message: >-
  A change to the name, description or VPC of {{ resource }} deletes it while {{ user }} still uses it, which fails after
  15 minutes with DependencyViolation. A full destroy is not affected.
related:
  user: keeps the old group attached
fix:
  description: Add create_before_destroy = true{{ ', and use name_prefix instead of name' if named else '' }}.
  safety: unsafe
  edits:
    - when: "!named"
      set: {lifecycle.create_before_destroy: true}
variants:
  - when: deleted_under(@, user)
    severity: error
    message: >-
      The apply deletes {{ resource }} while {{ user }} still uses it. The delete fails after
      15 minutes with DependencyViolation.
  - when: module.remote && worth_a_note
    fix: Have the module name the group by prefix and create it first, as use_name_prefix = true does in many modules.
  - when: worth_a_note && stack.ephemeral && (is_set(args.name) || is_set(args.description) || goes_alone(@, user))
    nature: accident
  - when: worth_a_note

why: |
  Terraform replaces a resource by deleting it first, and updates its users last. EC2 refuses to delete a group that a
  network interface still has.
remedy: |
  Add `create_before_destroy = true`, and use `name_prefix` so that both groups can exist at once. Or give each user
  `replace_triggered_by` on the group.
errors:
  - 'DependencyViolation: resource sg-\w+ has a dependent object'
recovery: |
  Find what holds the group with `aws ec2 describe-network-interfaces --filters Name=group-id,Values=ID`. If it is in this
  root, add create_before_destroy = true, give the group a new name or a name_prefix, and apply again.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/27476
  - https://github.com/hashicorp/terraform-provider-aws/issues/2445
  - https://github.com/hashicorp/terraform-provider-aws/issues/23708
  - https://github.com/hashicorp/terraform-provider-aws/issues/43124

tests:
  - name: each-kind-of-user
    ephemeral: true
    expect: [aws_security_group.lb, aws_security_group.task, aws_security_group.function, aws_security_group.endpoint,
             aws_security_group.node]
    hcl: |
      resource "aws_security_group" "lb" {}
      resource "aws_lb" "web" { security_groups = [aws_security_group.lb.id] }
      resource "aws_security_group" "task" {}
      resource "aws_ecs_service" "api" {
        network_configuration { security_groups = [aws_security_group.task.id] }
      }
      resource "aws_security_group" "function" {}
      resource "aws_lambda_function" "worker" {
        vpc_config { security_group_ids = [aws_security_group.function.id] }
      }
      resource "aws_security_group" "endpoint" {}
      resource "aws_vpc_endpoint" "ssm" { security_group_ids = [aws_security_group.endpoint.id] }
      resource "aws_security_group" "node" {}
      resource "aws_launch_template" "node" { vpc_security_group_ids = [aws_security_group.node.id] }
      resource "aws_autoscaling_group" "nodes" {
        launch_template { id = aws_launch_template.node.id }
      }
  - name: user-follows-inherits-or-is-missing
    expect: clean
    hcl: |
      resource "aws_security_group" "unused" {}
      resource "aws_security_group" "followed" {}
      resource "aws_instance" "follows" {
        vpc_security_group_ids = [aws_security_group.followed.id]
        lifecycle { replace_triggered_by = [aws_security_group.followed.id] }
      }
      resource "aws_security_group" "inherits" {}
      resource "aws_instance" "creates_first" {
        vpc_security_group_ids = [aws_security_group.inherits.id]
        lifecycle { create_before_destroy = true }
      }
  - name: attached-to-instance
    expect: {aws_security_group.web: note}
    hcl: |
      variable "vpc_id" { type = string }
      variable "ami_id" { type = string }

      resource "aws_security_group" "web" {
        name_prefix = "web-"
        vpc_id      = var.vpc_id
      }

      resource "aws_instance" "web" {
        ami                    = var.ami_id
        instance_type          = "t3.small"
        vpc_security_group_ids = [aws_security_group.web.id]
      }
  - name: create-first
    expect: clean
    hcl: |
      variable "vpc_id" { type = string }
      variable "ami_id" { type = string }

      resource "aws_security_group" "web" {
        name_prefix = "web-"
        vpc_id      = var.vpc_id
        lifecycle { create_before_destroy = true }
      }

      resource "aws_instance" "web" {
        ami                    = var.ami_id
        instance_type          = "t3.small"
        vpc_security_group_ids = [aws_security_group.web.id]
      }
  - name: a-description-in-an-ephemeral-root
    ephemeral: true
    expect: {aws_security_group.web: warning}
    hcl: |
      resource "aws_security_group" "web" { description = "Web servers" }
      resource "aws_instance" "web" { vpc_security_group_ids = [aws_security_group.web.id] }
  - name: plan-replaces-it
    expect: {aws_security_group.web: error}
    hcl: |
      resource "aws_security_group" "web" {}
      resource "aws_instance" "web" { vpc_security_group_ids = [aws_security_group.web.id] }
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "aws_security_group.web", "mode": "managed", "type": "aws_security_group", "name": "web",
         "change": {"actions": ["delete", "create"], "before": {"id": "sg-1"}, "after": {}, "after_unknown": {"id":
           true}}},
        {"address": "aws_instance.web", "mode": "managed", "type": "aws_instance", "name": "web",
         "change": {"actions": ["update"], "before": {"vpc_security_group_ids": ["sg-1"]}, "after": {},
           "after_unknown": {"vpc_security_group_ids": true}}}
      ]}
  - name: plan-destroys-both
    expect: clean
    hcl: |
      resource "aws_security_group" "web" {}
      resource "aws_instance" "web" { vpc_security_group_ids = [aws_security_group.web.id] }
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "aws_security_group.web", "mode": "managed", "type": "aws_security_group", "name": "web",
         "change": {"actions": ["delete"], "before": {"id": "sg-1"}}},
        {"address": "aws_instance.web", "mode": "managed", "type": "aws_instance", "name": "web",
         "change": {"actions": ["delete"], "before": {"vpc_security_group_ids": ["sg-1"]}}}
      ]}
  - name: rarer-user-in-a-lasting-stack
    expect: clean
    hcl: |
      resource "aws_security_group" "g" {}
      resource "aws_launch_template" "t" {
        vpc_security_group_ids = [aws_security_group.g.id]
      }
      resource "aws_autoscaling_group" "a" {
        launch_template {
          id = aws_launch_template.t.id
        }
      }
  - name: plan-leaves-the-user-alone
    expect: {aws_security_group.web: error}
    hcl: |
      resource "aws_security_group" "web" {
        name = "web"
      }
      resource "aws_elb" "web" {
        security_groups = [aws_security_group.web.name]
      }
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "aws_security_group.web", "mode": "managed", "type": "aws_security_group", "name": "web",
         "change": {"actions": ["delete", "create"], "before": {"name": "web"}, "after": {"name": "web"}}},
        {"address": "aws_elb.web", "mode": "managed", "type": "aws_elb", "name": "web",
         "change": {"actions": ["no-op"], "before": {"security_groups": ["web"]}, "after": {"security_groups": ["web"]}}}
      ]}
  - name: a-fixed-name-in-a-permanent-root
    permanent: true
    expect: aws_security_group.unnamed
    hcl: |
      resource "aws_security_group" "named" { name = "web" }
      resource "aws_security_group" "unnamed" {}
      resource "aws_instance" "web" { vpc_security_group_ids = [aws_security_group.named.id, aws_security_group.unnamed.id] }
