id: aws-guardduty-endpoint-blocks-vpc
kind: blocker
severity: note
nature: accident
summary: An endpoint that GuardDuty creates keeps a VPC from being deleted

match:
  type: aws_vpc
  where: version_certainly(provider.version, '<= 6.42.0')
with:
  feature:
    type: aws_guardduty_detector_feature
    where:
      - contains(['RUNTIME_MONITORING', 'EKS_RUNTIME_MONITORING'], args.name) && possibly(args.status != 'DISABLED')
      - args.additional_configuration[?status == 'ENABLED']
unless:
  - meant_to_stay(@)
  - exists: {type: aws_vpc_endpoint, where: "certainly(contains(args.service_name, 'guardduty-data'))"}
label: gets an endpoint that Terraform does not know
message: >-
  Once it monitors a workload in {{ resource }}, GuardDuty adds an endpoint and a security group. Deleting the subnets
  and the VPC then fails with DependencyViolation.
related:
  feature: lets GuardDuty manage its agent
fix: Require AWS provider 6.46.0 or later, which removes both. Otherwise delete them by hand before the destroy.

why: |
  Runtime monitoring with automatic agent management creates a `guardduty-data` endpoint in each VPC that has monitored
  workloads. When GuardDuty is enabled from the organization, the configuration cannot show it.
remedy: |
  Upgrade the provider, and give it permission to delete the endpoint and the group.
versions: AWS providers through 6.42.0. Fixed by 6.46.0; the exact release is unverified.
errors:
  - 'deleting (EC2 )?(Subnet|Security Group|VPC)\b.*DependencyViolation'
  - 'aws_(subnet|security_group|vpc)\.\S+: Still destroying'
recovery: >-
  Delete the VPC's `guardduty-data` endpoint, and then the security group that GuardDuty made for it. Then destroy
  again.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/46747
  - https://github.com/hashicorp/terraform-provider-aws/pull/46953

tests:
  - name: own-endpoint
    expect: clean
    hcl: |
      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "~> 5.80" }
        }
      }
      resource "aws_vpc" "main" {}
      resource "aws_vpc_endpoint" "guardduty" { service_name = "com.amazonaws.eu-west-1.guardduty-data" }
      resource "aws_guardduty_detector_feature" "runtime" {
        name = "EKS_RUNTIME_MONITORING"
        additional_configuration { status = "ENABLED" }
      }
  - name: provider-5
    expect: {aws_vpc.main: note}
    hcl: |
      variable "detector_id" { type = string }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "~> 5.80" }
        }
      }

      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_guardduty_detector_feature" "runtime" {
        detector_id = var.detector_id
        name        = "RUNTIME_MONITORING"
        status      = "ENABLED"
        additional_configuration {
          name   = "EC2_AGENT_MANAGEMENT"
          status = "ENABLED"
        }
      }
  - name: provider-cleans-up
    expect: clean
    hcl: |
      variable "detector_id" { type = string }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = ">= 6.46.0" }
        }
      }

      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_guardduty_detector_feature" "runtime" {
        detector_id = var.detector_id
        name        = "RUNTIME_MONITORING"
        status      = "ENABLED"
        additional_configuration {
          name   = "EC2_AGENT_MANAGEMENT"
          status = "ENABLED"
        }
      }
