id: aws-emr-security-groups-left-linked
kind: blocker
severity: warning
summary: Rules and groups that EMR adds keep its security groups and VPC from being deleted

match:
  type: aws_emr_cluster
let:
  node_groups: "[args.ec2_attributes.emr_managed_master_security_group, args.ec2_attributes.emr_managed_slave_security_group]"
variants:
  - with:
      group:
        type: aws_security_group
        where:
          - refers_to([node_groups, resource.args.ec2_attributes.service_access_security_group], @)
          - "!(args.revoke_rules_on_delete) && !meant_to_stay(@)"
    at: group
    cause: group.args.revoke_rules_on_delete
    label: keeps the rules that EMR adds
    message: >-
      {{ resource }} adds rules that make {{ group }} and its other groups refer to each other, so their delete fails with
      DependencyViolation.
    related: {resource: adds the rules}
    fix:
      description: Set revoke_rules_on_delete = true.
      safety: safe
      apply_first: true
      edits:
        - in: group
          set: {revoke_rules_on_delete: true}
  - when:
      - "!is_set(node_groups[0]) && !is_set(node_groups[1])"
      - own_network([args.ec2_attributes.subnet_id, args.ec2_attributes.subnet_ids], ['aws_subnet'])
    cause: args.ec2_attributes
    label: names no security groups
    message: >-
      EMR creates security groups for {{ resource }} and leaves them behind, so the delete of the VPC fails with
      DependencyViolation.
    fix: >-
      Declare the groups with revoke_rules_on_delete = true, and name them as emr_managed_master_security_group and
      emr_managed_slave_security_group.

why: |
  EMR writes rules into the groups that it manages, or creates the groups itself. Terraform knows of neither, and a
  group that another one refers to cannot be deleted.
remedy: |
  Declare the groups with `revoke_rules_on_delete = true`, and apply before the destroy. One report with a private subnet
  still had trouble.
errors:
  - 'deleting (EC2 )?(Subnet|Security Group|VPC)\b.*DependencyViolation'
  - 'aws_(subnet|security_group|vpc)\.\S+: Still destroying'
recovery: >-
  Revoke the rules by which EMR's security groups refer to each other, and delete any group that EMR made itself. Then
  destroy again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/1454
  - https://github.com/hashicorp/terraform-provider-aws/pull/2074
  - https://github.com/hashicorp/terraform-provider-aws/issues/8285
  - https://github.com/hashicorp/terraform-provider-aws/issues/27747

tests:
  - name: groups-omitted
    expect: aws_emr_cluster.own_network
    hcl: |
      variable "subnet_id" {}
      resource "aws_subnet" "etl" {}
      resource "aws_emr_cluster" "own_network" {
        ec2_attributes { subnet_id = aws_subnet.etl.id }
      }
      resource "aws_emr_cluster" "other_network" {
        ec2_attributes { subnet_id = var.subnet_id }
      }
  - name: rules-not-revoked
    expect: {aws_security_group.primary: warning, aws_security_group.core: warning}
    hcl: |
      variable "vpc_id" { type = string }
      variable "service_role_arn" { type = string }
      variable "subnet_id" { type = string }
      variable "instance_profile_arn" { type = string }

      resource "aws_security_group" "primary" {
        name_prefix = "emr-primary-"
        vpc_id      = var.vpc_id
      }

      resource "aws_security_group" "core" {
        name_prefix = "emr-core-"
        vpc_id      = var.vpc_id
      }

      resource "aws_emr_cluster" "etl" {
        name          = "etl"
        release_label = "emr-7.2.0"
        service_role  = var.service_role_arn
        master_instance_group { instance_type = "m5.xlarge" }
        ec2_attributes {
          subnet_id                         = var.subnet_id
          instance_profile                  = var.instance_profile_arn
          emr_managed_master_security_group = aws_security_group.primary.id
          emr_managed_slave_security_group  = aws_security_group.core.id
        }
      }
  - name: rules-revoked
    expect: clean
    hcl: |
      variable "vpc_id" { type = string }
      variable "service_role_arn" { type = string }
      variable "subnet_id" { type = string }
      variable "instance_profile_arn" { type = string }

      resource "aws_security_group" "primary" {
        name_prefix            = "emr-primary-"
        vpc_id                 = var.vpc_id
        revoke_rules_on_delete = true
      }

      resource "aws_security_group" "core" {
        name_prefix            = "emr-core-"
        vpc_id                 = var.vpc_id
        revoke_rules_on_delete = true
      }

      resource "aws_emr_cluster" "etl" {
        name          = "etl"
        release_label = "emr-7.2.0"
        service_role  = var.service_role_arn
        master_instance_group { instance_type = "m5.xlarge" }
        ec2_attributes {
          subnet_id                         = var.subnet_id
          instance_profile                  = var.instance_profile_arn
          emr_managed_master_security_group = aws_security_group.primary.id
          emr_managed_slave_security_group  = aws_security_group.core.id
        }
      }
