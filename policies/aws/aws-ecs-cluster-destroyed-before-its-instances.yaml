id: aws-ecs-cluster-destroyed-before-its-instances
kind: blocker
severity: warning
summary: An ECS cluster is deleted before the Auto Scaling group that feeds it

match:
  type: aws_ecs_cluster
with:
  capacity_provider: {type: aws_ecs_capacity_provider}
  group:
    type: aws_autoscaling_group
    where: refers_to(capacity_provider.args.auto_scaling_group_provider.auto_scaling_group_arn, @)
    destroyed_after: resource
unless:
  - >-
    prepared_by_hook(@,
    '(update|delete)-auto-scaling-group|set-desired-capacity|terminate-instance|deregister-container-instance')
cause: args.capacity_providers
label: orders the cluster before its instances
message: >-
  {{ resource }} is deleted while the instances of {{ group }} are still registered, which fails with
  ClusterContainsContainerInstancesException on every run.
related:
  group: is deleted only after the cluster
fix: >-
  Link the capacity provider with aws_ecs_cluster_capacity_providers instead, and make {{ group }} depend on the cluster,
  for example by using its name in the user data.

why: |
  A cluster that names a capacity provider depends on the provider's group, so it is destroyed first. ECS refuses to
  delete a cluster that has instances, and the provider only retries.
remedy: |
  Move the association to `aws_ecs_cluster_capacity_providers`, and make the group depend on the cluster.
versions: The cluster's `capacity_providers` argument exists up to AWS provider 4.x. Later, only `depends_on` can cause this.
errors:
  - ClusterContainsContainerInstancesException
  - 'aws_ecs_cluster\.\S+: Still destroying'
recovery: >-
  Scale the Auto Scaling group to zero and terminate its instances, then destroy again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-aws/blob/00a919d1548eb437816d4838f320502ad34183ff/internal/service/ecs/cluster.go
  - https://github.com/hashicorp/terraform-provider-aws/issues/11409
  - https://github.com/hashicorp/terraform-provider-aws/issues/22754
  - https://github.com/hashicorp/terraform-provider-aws/issues/18849

tests:
  - name: hook-scales-the-group-down
    expect: clean
    hcl: |
      resource "aws_autoscaling_group" "ecs" {}
      resource "aws_ecs_capacity_provider" "ec2" {
        auto_scaling_group_provider { auto_scaling_group_arn = aws_autoscaling_group.ecs.arn }
      }
      resource "aws_ecs_cluster" "fargate" { capacity_providers = ["FARGATE"] }
      resource "aws_ecs_cluster" "main" {
        capacity_providers = [aws_ecs_capacity_provider.ec2.name]
        provisioner "local-exec" {
          when    = destroy
          command = "aws autoscaling update-auto-scaling-group --auto-scaling-group-name ${self.name} --max-size 0"
        }
      }
  - name: inline-capacity-providers
    expect: {aws_ecs_cluster.main: warning}
    hcl: |
      variable "subnet_ids" { type = list(string) }
      variable "launch_template_id" { type = string }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "~> 4.1" }
        }
      }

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
        name               = "main"
        capacity_providers = [aws_ecs_capacity_provider.ec2.name]
      }
  - name: separate-association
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
      }
