id: aws-lambda-vpc-eni-delay
kind: blocker
severity: note
summary: A Lambda function's network interfaces hold up its subnets and security groups

match:
  type: aws_lambda_function
  where: args.vpc_config && is_set(args.vpc_config.subnet_ids)
let:
  subnets: own_network(args.vpc_config.subnet_ids, ['aws_subnet'])
  groups: own_network(args.vpc_config.security_group_ids, ['aws_security_group'])
label: its network interfaces are released late
variants:
  - when: subnets
    cause: args.vpc_config.subnet_ids
    message: >-
      AWS releases the network interfaces of {{ resource }} up to 45 minutes after it is deleted, and destroy waits
      for that on {{ subnets }}.
    related: {subnets: waits for the interfaces}
    fix: Keep the subnets in a configuration that lives longer, or allow the job 45 minutes.
  - when: groups && version_newest(provider.version, '>= 5.3.0, < 5.51.0')
    cause: args.vpc_config.security_group_ids
    message: >-
      AWS releases the network interfaces of {{ resource }} up to 45 minutes after it is deleted, and destroy waits
      for that on {{ groups }}. In this provider version replace_security_groups_on_destroy does nothing.
    related: {groups: waits for the interfaces}
    fix: Use AWS provider 5.51.0 or later with replace_security_groups_on_destroy = true, or allow the job 45 minutes.
  - when: groups && !(args.replace_security_groups_on_destroy)
    cause: args.vpc_config.security_group_ids
    message: >-
      AWS releases the network interfaces of {{ resource }} up to 45 minutes after it is deleted, and destroy waits
      for that on {{ groups }}.
    related: {groups: waits for the interfaces}
    fix:
      description: >-
        Set replace_security_groups_on_destroy = true (AWS provider 4.54.0 or later), which moves the function to the
        VPC's default group first. Or allow the job 45 minutes.
      safety: unsafe
      apply_first: true
      edits:
        - when: version_newest(provider.version, '>= 4.54.0')
          set: {replace_security_groups_on_destroy: true}

why: |
  The function goes at once, but its network interfaces stay for about 20 to 45 minutes. The subnets and security groups
  sit in "Still destroying", and sometimes end in DependencyViolation.
remedy: |
  Keep the network in a configuration that lives longer, or allow for the wait. `replace_security_groups_on_destroy` is
  meant to free the groups sooner. It does nothing for subnets, and one report saw no gain from it.
versions: The provider waits at least 45 minutes from 2.31.0. `replace_security_groups_on_destroy` does nothing from 5.3.0 to 5.50.0.
errors:
  - 'deleting (EC2 )?(Subnet|Security Group|VPC)\b.*DependencyViolation'
  - 'aws_(subnet|security_group|vpc)\.\S+: Still destroying'
recovery: >-
  Wait until Lambda has released its network interfaces, which can take 45 minutes. Delete any that stay in the state
  `available`, and destroy again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/10329
  - https://github.com/hashicorp/terraform-provider-aws/issues/32130
  - https://github.com/hashicorp/terraform-provider-aws/pull/29289
  - https://github.com/hashicorp/terraform-provider-aws/blob/be0a068c5bf15d3bd0145ef6443bb1fefad57069/.changelog/37624.txt
  - https://github.com/pulumi/pulumi-aws/issues/2642

tests:
  - name: subnets-of-a-module
    expect: [aws_lambda_function.stand_in, aws_lambda_function.unread]
    hcl: |
      module "vpc" {
        source          = "terraform-aws-modules/vpc/aws"
        azs             = ["eu-west-1a"]
        private_subnets = ["10.0.1.0/24"]
      }
      module "subnets" { source = "cloudposse/dynamic-subnets/aws" }
      resource "aws_lambda_function" "stand_in" {
        replace_security_groups_on_destroy = true
        vpc_config { subnet_ids = module.vpc.private_subnets }
      }
      resource "aws_lambda_function" "unread" {
        vpc_config { subnet_ids = module.subnets.private_subnet_ids }
      }
  - name: network-from-data-sources
    expect: clean
    hcl: |
      data "aws_subnet" "a" {}
      data "aws_security_group" "a" {}
      resource "aws_lambda_function" "worker" {
        vpc_config {
          subnet_ids         = [data.aws_subnet.a.id]
          security_group_ids = [data.aws_security_group.a.id]
        }
      }
  - name: managed-group
    expect: {aws_lambda_function.worker: note}
    hcl: |
      variable "vpc_id" { type = string }
      variable "role_arn" { type = string }
      variable "subnet_ids" { type = list(string) }

      resource "aws_security_group" "worker" {
        name_prefix = "worker-"
        vpc_id      = var.vpc_id
      }

      resource "aws_lambda_function" "worker" {
        function_name = "worker"
        role          = var.role_arn
        runtime       = "nodejs22.x"
        handler       = "index.handler"
        filename      = "function.zip"
        vpc_config {
          subnet_ids         = var.subnet_ids
          security_group_ids = [aws_security_group.worker.id]
        }
      }
  - name: network-owned-elsewhere
    expect: clean
    hcl: |
      variable "role_arn" { type = string }
      variable "subnet_ids" { type = list(string) }
      variable "security_group_ids" { type = list(string) }

      resource "aws_lambda_function" "worker" {
        function_name = "worker"
        role          = var.role_arn
        runtime       = "nodejs22.x"
        handler       = "index.handler"
        filename      = "function.zip"
        vpc_config {
          subnet_ids         = var.subnet_ids
          security_group_ids = var.security_group_ids
        }
      }
  - name: groups-swapped
    expect: clean
    hcl: |
      variable "vpc_id" { type = string }
      variable "role_arn" { type = string }
      variable "subnet_ids" { type = list(string) }

      resource "aws_security_group" "worker" {
        name_prefix = "worker-"
        vpc_id      = var.vpc_id
      }

      resource "aws_lambda_function" "worker" {
        function_name                      = "worker"
        role                               = var.role_arn
        runtime                            = "nodejs22.x"
        handler                            = "index.handler"
        filename                           = "function.zip"
        replace_security_groups_on_destroy = true
        vpc_config {
          subnet_ids         = var.subnet_ids
          security_group_ids = [aws_security_group.worker.id]
        }
      }
  - name: replace-groups-does-nothing-in-5-3
    expect: aws_lambda_function.job
    hcl: |
      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.3.0" }
        }
      }

      resource "aws_security_group" "job" {}

      resource "aws_lambda_function" "job" {
        function_name                      = "job"
        role                               = "arn:aws:iam::123456789012:role/job"
        replace_security_groups_on_destroy = true

        vpc_config {
          subnet_ids         = ["subnet-1"]
          security_group_ids = [aws_security_group.job.id]
        }
      }
  - name: replace-groups-works-again-in-5-51
    expect: clean
    hcl: |
      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.51.0" }
        }
      }
      resource "aws_security_group" "job" {}
      resource "aws_lambda_function" "job" {
        replace_security_groups_on_destroy = true
        vpc_config {
          subnet_ids         = ["subnet-1"]
          security_group_ids = [aws_security_group.job.id]
        }
      }
