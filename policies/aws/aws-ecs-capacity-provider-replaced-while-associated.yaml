id: aws-ecs-capacity-provider-replaced-while-associated
kind: blocker
severity: note
summary: Replacing an ECS capacity provider deletes it while the cluster still lists it

match:
  type: aws_ecs_capacity_provider
  where: goes_first(@)
with:
  association:
    type: aws_ecs_cluster_capacity_providers
    where:
      - refers_to([args.capacity_providers, args.default_capacity_provider_strategy], resource)
      - left_behind_by_replacement(@, resource)
label: deleted while the cluster lists it
message: >-
  A replacement of {{ resource }}, as when its group is replaced, deletes it while {{ association }} still lists it. That
  hangs for 20 minutes and fails. A full destroy is not affected.
related:
  association: is only updated, afterwards
fix: Add {{ resource }} to the replace_triggered_by of {{ association }}.
variants:
  - when: plan_deletes(@) && association.action == 'update'
    severity: error
    message: The apply deletes {{ resource }} while {{ association }} still lists it. That hangs for 20 minutes and fails.
  - unless: module.remote
    nature: accident

why: |
  Terraform deletes the old capacity provider first and updates the association last. ECS keeps a capacity provider
  ACTIVE for as long as a cluster lists it.
remedy: |
  Give the association `replace_triggered_by` on the capacity provider.
errors:
  - 'waiting for ECS Capacity Provider .* (to )?delete'
recovery: |
  Take the capacity provider out of the cluster with `aws ecs put-cluster-capacity-providers`, or replace the association
  with -replace, and apply again.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/29152
  - https://github.com/hashicorp/terraform-provider-aws/issues/14393
  - https://github.com/terraform-aws-modules/terraform-aws-ecs/issues/253

tests:
  - name: created-first
    expect: clean
    hcl: |
      resource "aws_ecs_capacity_provider" "ec2" {
        lifecycle { create_before_destroy = true }
      }
      resource "aws_ecs_cluster_capacity_providers" "main" { capacity_providers = [aws_ecs_capacity_provider.ec2.name] }
  - name: no-trigger
    expect: {aws_ecs_capacity_provider.ec2: note}
    hcl: |
      variable "subnet_ids" { type = list(string) }
      variable "launch_template_id" { type = string }

      resource "aws_autoscaling_group" "ecs" {
        name_prefix         = "ecs-"
        min_size            = 1
        max_size            = 4
        vpc_zone_identifier = var.subnet_ids
        launch_template { id = var.launch_template_id }
      }

      resource "aws_ecs_capacity_provider" "ec2" {
        name = "ec2"
        auto_scaling_group_provider { auto_scaling_group_arn = aws_autoscaling_group.ecs.arn }
      }

      resource "aws_ecs_cluster" "main" {
        name = "main"
      }

      resource "aws_ecs_cluster_capacity_providers" "main" {
        cluster_name       = aws_ecs_cluster.main.name
        capacity_providers = [aws_ecs_capacity_provider.ec2.name]
      }
  - name: association-follows
    expect: clean
    hcl: |
      variable "subnet_ids" { type = list(string) }
      variable "launch_template_id" { type = string }

      resource "aws_autoscaling_group" "ecs" {
        name_prefix         = "ecs-"
        min_size            = 1
        max_size            = 4
        vpc_zone_identifier = var.subnet_ids
        launch_template { id = var.launch_template_id }
      }

      resource "aws_ecs_capacity_provider" "ec2" {
        name = "ec2"
        auto_scaling_group_provider { auto_scaling_group_arn = aws_autoscaling_group.ecs.arn }
      }

      resource "aws_ecs_cluster" "main" {
        name = "main"
      }

      resource "aws_ecs_cluster_capacity_providers" "main" {
        cluster_name       = aws_ecs_cluster.main.name
        capacity_providers = [aws_ecs_capacity_provider.ec2.name]
        lifecycle { replace_triggered_by = [aws_ecs_capacity_provider.ec2] }
      }
  - name: plan-replaces-it
    expect: {aws_ecs_capacity_provider.ec2: error}
    hcl: |
      resource "aws_ecs_capacity_provider" "ec2" { name = "new" }
      resource "aws_ecs_cluster_capacity_providers" "main" { capacity_providers = [aws_ecs_capacity_provider.ec2.name] }
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "aws_ecs_capacity_provider.ec2", "mode": "managed", "type": "aws_ecs_capacity_provider", "name": "ec2",
         "change": {"actions": ["delete", "create"], "before": {"name": "old"}, "after": {"name": "new"},
           "after_unknown": {}}},
        {"address": "aws_ecs_cluster_capacity_providers.main", "mode": "managed", "type": "aws_ecs_cluster_capacity_providers", "name": "main",
         "change": {"actions": ["update"], "before": {"capacity_providers": ["old"]}, "after": {"capacity_providers":
           ["new"]}, "after_unknown": {}}}
      ]}
