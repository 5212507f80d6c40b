id: aws-asg-scale-in-protection
kind: blocker
severity: warning
summary: Instances that are protected from scale-in keep an Auto Scaling group from draining

match:
  type: aws_autoscaling_group
  where: args.protect_from_scale_in && !(args.force_delete) && !certainly(args.max_size == `0`)
let:
  unprotects: >-
    '--no-protected-from-scale-in|terminate-instance|delete-auto-scaling-group[\s\S]*--force-delete'
  takes_hook: "!(module.remote) && !version_certainly(stack.required_version, '< 1.4')"
unless: prepared_by_hook(@, unprotects)
cause: args.protect_from_scale_in
label: these instances never leave the group
related:
  provider.version: allows an AWS provider below 4.1.0
fix:
  description: >-
    Require AWS provider 4.1.0 or later, which lifts the protection itself. Otherwise
    {{ 'add a destroy hook that lifts it' if takes_hook else 'set force_delete = true on the group' }}.
  safety: weakens-protection
  apply_first: true
  edits:
    - when: "!takes_hook"
      set: {force_delete: true}
    - when: takes_hook
      add_block: |
        resource "terraform_data" "{{ resource.name }}_unprotect" {
          input = {{ 'values(%s.%s)' | format(resource.type, resource.name) if resource.repeated == 'for_each'
                     else resource.type ~ '.' ~ resource.name }}[*].name

          provisioner "local-exec" {
            when    = destroy
            command = <<-EOT
              set -e
              for group in ${join(" ", self.input)}; do
                ids=$(aws autoscaling describe-auto-scaling-groups --auto-scaling-group-names "$group" \
                  --query 'AutoScalingGroups[].Instances[].InstanceId' --output text)
                echo $ids | xargs -r -n 50 aws autoscaling set-instance-protection \
                  --auto-scaling-group-name "$group" --no-protected-from-scale-in --instance-ids
              done
            EOT
          }
        }
variants:
  - when: version_certainly(provider.version, '< 4.1.0')
    severity: error
    message: >-
      Destroy waits 10 minutes for {{ resource }} to drain, then fails with "Group still has N instances".
      AWS providers below 4.1.0 do not lift scale-in protection.
  - when: version_possibly(provider.version, '< 4.1.0')
    message: >-
      On an AWS provider below 4.1.0, which this configuration allows, destroy waits 10 minutes for {{ resource }} to
      drain, then fails with "Group still has N instances".
  - severity: note
    label: lifted by the provider at destroy
    message: >-
      Scale-in protection does not stop a destroy of {{ resource }}: the provider lifts it, and needs
      autoscaling:SetInstanceProtection to do so.
    related: {}
    fix: Give the identity that destroys the stack that permission. To protect the group, use prevent_destroy.

why: |
  The provider deletes a group by setting its capacity to zero and waiting. Protected instances never leave, so the wait
  runs into the delete timeout. An ECS capacity provider with managed termination protection needs this flag, and is the
  same case.
remedy: |
  Upgrade the provider. Otherwise apply `force_delete = true`, which skips the drain and drops outstanding lifecycle
  actions, or add a destroy hook that depends on the group and runs `set-instance-protection`. Applying
  `protect_from_scale_in = false` does not help, because it affects only instances that are launched later.
versions: An error below AWS provider 4.1.0, a warning while the constraints allow both sides, and a note from 4.1.0.
errors:
  - 'waiting for Auto Scaling Group .*drain'
  - 'Group still has \d+ instances'
  - 'aws_autoscaling_group\.\S+: Still destroying'
recovery: >-
  Lift the protection with `aws autoscaling set-instance-protection --no-protected-from-scale-in`, or terminate the
  instances. Then destroy again.
evidence: reproduced
sources:
  - https://github.com/hashicorp/terraform-provider-aws/pull/23187
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/176

tests:
  - name: unknown-flag
    expect: clean
    hcl: |
      variable "protect" {}
      resource "aws_autoscaling_group" "workers" {
        protect_from_scale_in = var.protect
      }
  - name: one-of-several-instances
    expect: {aws_autoscaling_group.workers: warning}
    hcl: |
      resource "aws_autoscaling_group" "workers" {
        for_each              = { web = false, batch = true }
        protect_from_scale_in = each.value
      }
  - name: provider-3
    expect: {aws_autoscaling_group.workers: error}
    hcl: |
      variable "subnet_ids" { type = list(string) }
      variable "launch_template_id" { type = string }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "~> 3.74.0" }
        }
      }

      resource "aws_autoscaling_group" "workers" {
        name_prefix         = "workers-"
        min_size            = 1
        max_size            = 4
        vpc_zone_identifier = var.subnet_ids
        launch_template { id = var.launch_template_id }
        protect_from_scale_in = true
      }
  - name: locked-to-4-0
    expect: {aws_autoscaling_group.workers: error}
    files:
      main.tf: |
        variable "subnet_ids" { type = list(string) }
        variable "launch_template_id" { type = string }

        terraform {
          required_providers {
            aws = { source = "hashicorp/aws", version = ">= 3.0" }
          }
        }

        resource "aws_autoscaling_group" "workers" {
          name_prefix         = "workers-"
          min_size            = 1
          max_size            = 4
          vpc_zone_identifier = var.subnet_ids
          launch_template { id = var.launch_template_id }
          protect_from_scale_in = true
        }
      .terraform.lock.hcl: |
        provider "registry.terraform.io/hashicorp/aws" {
          version = "4.0.0"
        }
  - name: hook-runs-after-the-group
    expect: {aws_autoscaling_group.workers: error}
    hcl: |
      variable "subnet_ids" { type = list(string) }
      variable "launch_template_id" { type = string }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "~> 3.74.0" }
        }
      }

      resource "aws_autoscaling_group" "workers" {
        name                = "workers"
        min_size            = 1
        max_size            = 4
        vpc_zone_identifier = var.subnet_ids
        launch_template { id = var.launch_template_id }
        protect_from_scale_in = true
        depends_on            = [null_resource.unprotect]
      }

      resource "null_resource" "unprotect" {
        triggers = { group = "workers" }

        provisioner "local-exec" {
          when    = destroy
          command = <<-EOT
            ids=$(aws autoscaling describe-auto-scaling-groups --auto-scaling-group-names ${self.triggers.group} --query 'AutoScalingGroups[].Instances[].InstanceId' --output text)
            echo $ids | xargs -r -n 50 aws autoscaling set-instance-protection --auto-scaling-group-name ${self.triggers.group} --no-protected-from-scale-in --instance-ids
          EOT
        }
      }
  - name: provider-lifts-protection
    expect: {aws_autoscaling_group.workers: note}
    hcl: |
      variable "subnet_ids" { type = list(string) }
      variable "launch_template_id" { type = string }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "~> 6.0" }
        }
      }

      resource "aws_autoscaling_group" "workers" {
        name_prefix         = "workers-"
        min_size            = 1
        max_size            = 4
        vpc_zone_identifier = var.subnet_ids
        launch_template { id = var.launch_template_id }
        protect_from_scale_in = true
      }
  - name: force-delete
    expect: clean
    hcl: |
      variable "subnet_ids" { type = list(string) }
      variable "launch_template_id" { type = string }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "~> 3.74.0" }
        }
      }

      resource "aws_autoscaling_group" "workers" {
        name_prefix         = "workers-"
        min_size            = 1
        max_size            = 4
        vpc_zone_identifier = var.subnet_ids
        launch_template { id = var.launch_template_id }
        protect_from_scale_in = true
        force_delete          = true
      }
  - name: hook-runs-before-the-group
    expect: clean
    hcl: |
      variable "subnet_ids" { type = list(string) }
      variable "launch_template_id" { type = string }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "~> 3.74.0" }
        }
      }

      resource "aws_autoscaling_group" "workers" {
        name_prefix         = "workers-"
        min_size            = 1
        max_size            = 4
        vpc_zone_identifier = var.subnet_ids
        launch_template { id = var.launch_template_id }
        protect_from_scale_in = true
      }

      resource "null_resource" "unprotect" {
        triggers = { group = aws_autoscaling_group.workers.name }

        provisioner "local-exec" {
          when    = destroy
          command = <<-EOT
            ids=$(aws autoscaling describe-auto-scaling-groups --auto-scaling-group-names ${self.triggers.group} --query 'AutoScalingGroups[].Instances[].InstanceId' --output text)
            echo $ids | xargs -r -n 50 aws autoscaling set-instance-protection --auto-scaling-group-name ${self.triggers.group} --no-protected-from-scale-in --instance-ids
          EOT
        }
      }
  - name: eks-module-1-7
    expect: {module.eks: warning}
    hcl: |
      locals {
        name = "preview"
      }

      module "eks" {
        source       = "terraform-aws-modules/eks/aws"
        version      = "1.7.0"
        cluster_name = "${local.name}"

        workers_group_defaults = {
          asg_min_size          = "2"
          autoscaling_enabled   = true
          protect_from_scale_in = true
        }
      }
  - name: bare-group-provider-not-pinned
    expect: {aws_autoscaling_group.workers: warning}
    hcl: |
      resource "aws_autoscaling_group" "workers" {
        min_size              = 1
        max_size              = 3
        protect_from_scale_in = true
      }
