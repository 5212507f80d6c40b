id: aws-instance-termination-protection
kind: guard
severity: note
nature: protection
summary: Termination protection makes EC2 refuse to terminate an instance

match:
  type: aws_instance
  where:
    - args.disable_api_termination && !(args.force_destroy)
    - "!version_newest(provider.version, '>= 4.16.0, <= 6.7.0')"
unless: kept && !plan_deletes(@)
cause: args.disable_api_termination
label: EC2 refuses to terminate it
message: Destroy fails on {{ resource }} with OperationNotPermitted. The instance stays, with its subnet and security groups.
fix:
  description: When the destroy is intended, set disable_api_termination = false.
  safety: weakens-protection
  apply_first: true
  edits:
    - set: {disable_api_termination: false}

why: |
  EC2 checks the protection, not Terraform, so the destroy starts and fails halfway.
remedy: |
  Apply `disable_api_termination = false`, or `force_destroy = true` from AWS provider 6.9.0, before the destroy. Volumes
  with `delete_on_termination` are lost with the instance.
versions: AWS providers below 4.16.0 and above 6.7.0. Without a lock file, the newest version that is allowed counts.
errors: '(terminat|Instance).*OperationNotPermitted'
recovery: >-
  If the instance is meant to go, run `aws ec2 modify-instance-attribute --no-disable-api-termination` for it, and
  destroy again.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-aws/pull/43722
  - https://github.com/hashicorp/terraform-provider-aws/issues/117
  - https://github.com/hashicorp/terraform-provider-aws/issues/19275
  - https://github.com/hashicorp/terraform-provider-aws/issues/27529

tests:
  - name: provider-3
    expect: {aws_instance.bastion: note}
    hcl: |
      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "~> 3.0" }
        }
      }
      resource "aws_instance" "bastion" { disable_api_termination = true }
  - name: protected
    expect: {aws_instance.bastion: note}
    hcl: |
      variable "ami_id" { type = string }

      resource "aws_instance" "bastion" {
        ami                     = var.ami_id
        instance_type           = "t3.small"
        disable_api_termination = true
      }
  - name: force-destroy
    expect: clean
    hcl: |
      variable "ami_id" { type = string }

      resource "aws_instance" "bastion" {
        ami                     = var.ami_id
        instance_type           = "t3.small"
        disable_api_termination = true
        force_destroy           = true
      }
  - name: provider-5-ignores-it
    expect: clean
    hcl: |
      variable "ami_id" { type = string }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "~> 5.0" }
        }
      }

      resource "aws_instance" "bastion" {
        ami                     = var.ami_id
        instance_type           = "t3.small"
        disable_api_termination = true
      }
