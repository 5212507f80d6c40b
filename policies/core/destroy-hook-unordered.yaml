id: destroy-hook-unordered
kind: blocker
severity: warning
summary: A clean-up hook has no edge to anything, so it races the deletion that it should precede

match:
  type: [null_resource, terraform_data]
  where:
    - runs(@, '(?<![\w.=-])(aws|eksctl|gcloud|gsutil|az|kubectl|helm)(\.exe)?\s')
    - "!provisioners"
when:
  - exists: {role: infrastructure}
unless:
  - exists: {role: infrastructure, destroyed_after: resource}
  - exists: {block: [resource, unread], destroyed_before: resource}
  # Its caller may well pass a reference.
  - stack.reusable && derives_from(args, 'var.*')
label: depends on no infrastructure
message: >-
  The hook in {{ resource }} runs at the same time as every other deletion, because nothing orders it.
  It can find its target gone, or come too late to prevent the error that it was written for.
variants:
  - with:
      target:
        role: infrastructure
        where: same(facts.own_name, [resource.args.input, walk(resource.args)[*].value][])
    related:
      target: the hook names this, but a name is no edge
    order: {then: target}
    fix:
      description: "{{ order_before(resource, target) }}."
      safety: safe
  - fix: >-
      Add what the script cleans up to the depends_on of {{ resource }}. If the script is meant to run afterwards,
      make that resource depend on the hook instead.

why: |
  Terraform orders a destroy by references alone. A name that comes from a literal, a variable or a local gives no edge,
  even when it is the name of a resource in the same configuration.
remedy: |
  Add `depends_on` from the hook to its target, which counts at the next destroy without an apply. Taking the name from
  the resource works too, but changing `triggers` replaces the resource, which runs the hook during that apply.
recovery: |
  If the target is gone, take the resource that holds the hook out of the state with `terraform state rm`. Otherwise add the
  depends_on. Then destroy again.
evidence: reproduced

tests:
  - name: reusable-module-gets-the-name-from-its-caller
    expect: clean
    hcl: &named_by_variable |
      variable "bucket" {}
      resource "aws_sqs_queue" "jobs" {}
      resource "terraform_data" "empty" {
        input = var.bucket
        provisioner "local-exec" {
          when    = destroy
          command = "aws s3 rm --recursive s3://${self.input}"
        }
      }
  - name: root-variable-gives-no-edge
    expect: {terraform_data.empty: warning}
    files:
      main.tf: *named_by_variable
      providers.tf: provider "aws" {}
  - name: may-be-ordered-through-an-unread-module
    expect: clean
    hcl: |
      module "store" { source = "example/store/aws" }
      resource "terraform_data" "empty" {
        input = module.store.bucket
        provisioner "local-exec" {
          when    = destroy
          command = "aws s3 rm --recursive s3://${self.input}"
        }
      }
  - name: name-from-a-local
    expect: {terraform_data.unprotect: warning}
    hcl: |
      locals {
        group = "demo-workers"
      }

      resource "aws_autoscaling_group" "workers" {
        name                  = local.group
        min_size              = 1
        max_size              = 3
        availability_zones    = ["us-east-1a"]
        protect_from_scale_in = true
        launch_template {
          name = "workers"
        }
      }

      resource "terraform_data" "unprotect" {
        input = local.group

        provisioner "local-exec" {
          when    = destroy
          command = <<-EOT
            ids=$(aws autoscaling describe-auto-scaling-groups --auto-scaling-group-names ${self.input} --query 'AutoScalingGroups[].Instances[].InstanceId' --output text)
            aws autoscaling set-instance-protection --auto-scaling-group-name ${self.input} --instance-ids $ids --no-protected-from-scale-in
          EOT
        }
      }
  - name: name-from-the-resource
    expect: clean
    hcl: |
      resource "aws_autoscaling_group" "workers" {
        name                  = "demo-workers"
        min_size              = 1
        max_size              = 3
        availability_zones    = ["us-east-1a"]
        protect_from_scale_in = true
        launch_template {
          name = "workers"
        }
      }

      resource "terraform_data" "unprotect" {
        input = aws_autoscaling_group.workers.name

        provisioner "local-exec" {
          when    = destroy
          command = <<-EOT
            ids=$(aws autoscaling describe-auto-scaling-groups --auto-scaling-group-names ${self.input} --query 'AutoScalingGroups[].Instances[].InstanceId' --output text)
            aws autoscaling set-instance-protection --auto-scaling-group-name ${self.input} --instance-ids $ids --no-protected-from-scale-in
          EOT
        }
      }
  - name: sweep-after-the-function-has-gone
    expect: clean
    hcl: |
      resource "terraform_data" "sweep_logs" {
        provisioner "local-exec" {
          when    = destroy
          command = "aws logs delete-log-group --log-group-name /aws/lambda/report"
        }
      }

      resource "aws_lambda_function" "report" {
        function_name = "report"
        role          = "arn:aws:iam::111111111111:role/report"
        package_type  = "Image"
        image_uri     = "registry.example.com/report:1"
        depends_on    = [terraform_data.sweep_logs]
      }
  - name: unprotect-hook-has-no-edge
    expect: {null_resource.unprotect: warning}
    hcl: |
      locals {
        name = "preview"
      }

      module "eks" {
        source                 = "terraform-aws-modules/eks/aws"
        version                = "1.7.0"
        cluster_name           = "${local.name}"
        workers_group_defaults = { protect_from_scale_in = true }
      }

      resource "null_resource" "unprotect" {
        provisioner "local-exec" {
          when    = "destroy"
          command = <<CMD
      ids=$(aws autoscaling describe-auto-scaling-instances --query 'AutoScalingInstances[].InstanceId' --output text)
      aws autoscaling set-instance-protection --auto-scaling-group-name "${local.name}" --instance-ids $ids --no-protected-from-scale-in
      CMD
        }
      }
  - name: utility-depends-on-the-hook
    expect: clean
    hcl: |
      resource "aws_sqs_queue" "q" {}
      resource "null_resource" "h" {
        provisioner "local-exec" {
          when = destroy
          command = "aws logs delete-log-group x"
        }
      }
      resource "null_resource" "deploy" {
        depends_on = [null_resource.h]
        provisioner "local-exec" {
          command = "make deploy"
        }
      }
