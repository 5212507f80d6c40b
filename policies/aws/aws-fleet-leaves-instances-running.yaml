id: aws-fleet-leaves-instances-running
kind: leak
severity: warning
summary: Destroy cancels a fleet and leaves its instances running

match:
  type: [aws_spot_fleet_request, aws_ec2_fleet]
let:
  argument: if(type == 'aws_ec2_fleet', 'terminate_instances', 'terminate_instances_on_delete')
  flag: get(args, argument)
unless:
  - if(is_set(flag), flag, type == 'aws_spot_fleet_request' && args.terminate_instances_with_expiration)
  - meant_to_stay(@)
cause: flag
label: its instances outlive it
message: >-
  Destroy cancels {{ resource }} and leaves its instances running and billed. They also hold on to their subnets and
  security groups.
fix:
  description: Set {{ argument }} = true.
  safety: weakens-protection
  apply_first: true
  edits:
    - set: {"{{ argument }}": true}
variants:
  - unless: overlooked(@, flag)
    severity: note
    ephemeral: warning
  - severity: warning

why: |
  A fleet's instances are not in the state, and by default cancelling the fleet does not terminate them. A spot fleet
  without `terminate_instances_on_delete` follows `terminate_instances_with_expiration`.
remedy: |
  Apply `terminate_instances_on_delete = true`, or `terminate_instances = true` on `aws_ec2_fleet`, before the destroy.
evidence: source
sources:
  - https://github.com/hashicorp/terraform/issues/13859
  - https://github.com/hashicorp/terraform-provider-aws/issues/10083
  - https://github.com/hashicorp/terraform-provider-aws/pull/17268

tests:
  - name: deciding-flags
    expect: {aws_ec2_fleet.default: warning, aws_spot_fleet_request.written: note}
    hcl: |
      resource "aws_ec2_fleet" "default" { terminate_instances_with_expiration = true }
      resource "aws_ec2_fleet" "terminates" { terminate_instances = true }
      resource "aws_spot_fleet_request" "written" {
        terminate_instances_on_delete       = false
        terminate_instances_with_expiration = true
      }
  - name: defaults
    expect: {aws_spot_fleet_request.render: warning}
    hcl: |
      variable "fleet_role_arn" { type = string }
      variable "ami_id" { type = string }

      resource "aws_spot_fleet_request" "render" {
        iam_fleet_role  = var.fleet_role_arn
        target_capacity = 4
        launch_specification {
          ami           = var.ami_id
          instance_type = "c6i.large"
        }
      }
  - name: terminates
    expect: clean
    hcl: |
      variable "fleet_role_arn" { type = string }
      variable "ami_id" { type = string }

      resource "aws_spot_fleet_request" "render" {
        iam_fleet_role                = var.fleet_role_arn
        target_capacity               = 4
        terminate_instances_on_delete = true
        launch_specification {
          ami           = var.ami_id
          instance_type = "c6i.large"
        }
      }
  - name: falls-back-to-expiration-flag
    expect: clean
    hcl: |
      variable "fleet_role_arn" { type = string }
      variable "ami_id" { type = string }

      resource "aws_spot_fleet_request" "render" {
        iam_fleet_role                      = var.fleet_role_arn
        target_capacity                     = 4
        terminate_instances_with_expiration = true
        launch_specification {
          ami           = var.ami_id
          instance_type = "c6i.large"
        }
      }
