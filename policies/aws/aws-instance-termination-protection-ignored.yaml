id: aws-instance-termination-protection-ignored
kind: loss
severity: warning
ephemeral: note
summary: The provider turns termination protection off and terminates the instance
deleted: error

match:
  type: aws_instance
  where: args.disable_api_termination && version_newest(provider.version, '>= 4.16.0, <= 6.7.0')
cause: args.disable_api_termination
label: does not stop Terraform
message: >-
  A destroy or replacement terminates {{ resource }} without any error. AWS providers from 4.16.0 through 6.7.0 turn the
  protection off first.
related:
  provider.version: selects such a provider
fix: Require AWS provider 6.9.0 or later, or add prevent_destroy.
variants:
  - when: plan_deletes(@)
    severity: error
  - unless: meant_to_stay(@)

why: |
  The flag reads as a guard, and stops a termination from the console. These providers clear it before they terminate
  the instance, so it gives no protection against Terraform.
remedy: |
  Upgrade the provider to 6.9.0 or later, or add `prevent_destroy`.
versions: AWS providers from 4.16.0 through 6.7.0. Without a lock file, the newest version that is allowed counts.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/27529
  - https://github.com/hashicorp/terraform-provider-aws/issues/31763
  - https://github.com/hashicorp/terraform-provider-aws/pull/43722

tests:
  - name: locked-to-6-7
    expect: {aws_instance.bastion: warning}
    files:
      main.tf: resource "aws_instance" "bastion" { disable_api_termination = true }
      .terraform.lock.hcl: provider "registry.terraform.io/hashicorp/aws" { version = "6.7.0" }
  - name: provider-5
    expect: {aws_instance.bastion: warning}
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
  - name: current-provider
    expect: clean
    hcl: |
      variable "ami_id" { type = string }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = ">= 6.9.0" }
        }
      }

      resource "aws_instance" "bastion" {
        ami                     = var.ami_id
        instance_type           = "t3.small"
        disable_api_termination = true
      }
  - name: prevent-destroy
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
        lifecycle { prevent_destroy = true }
      }
  - name: plan-terminates-it
    expect: {aws_instance.bastion: error}
    hcl: |
      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "~> 5.0" }
        }
      }
      resource "aws_instance" "bastion" { disable_api_termination = true }
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "aws_instance.bastion", "mode": "managed", "type": "aws_instance", "name": "bastion",
         "change": {"actions": ["delete"], "before": {"disable_api_termination": true}}}
      ]}
