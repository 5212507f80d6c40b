id: aws-asg-terminate-suspended
kind: blocker
severity: error
summary: An Auto Scaling group that may not terminate instances cannot drain

match:
  type: aws_autoscaling_group
  where: >-
    contains(args.suspended_processes, 'Terminate') && !(args.force_delete) && !certainly(args.max_size == `0`)
unless: prepared_by_hook(@, 'resume-processes')
cause: args.suspended_processes[?@ == 'Terminate']
label: no instance can leave the group
message: Destroy waits 10 minutes for {{ resource }} to drain and then fails, because its Terminate process is suspended.
fix:
  description: Remove "Terminate" from suspended_processes, or add a destroy hook that runs resume-processes.
  apply_first: true
variants:
  - when: meant_to_stay(@) && !plan_deletes(@)
    severity: note
  - severity: error

why: |
  The provider deletes a group by setting its capacity to zero and waiting. It never resumes a suspended process.
remedy: |
  Remove `Terminate` from the list and apply before the destroy. `force_delete = true` skips the drain; that it overrides
  the suspension is unverified.
errors:
  - 'waiting for Auto Scaling Group .*drain'
  - 'Group still has \d+ instances'
  - 'aws_autoscaling_group\.\S+: Still destroying'
recovery: >-
  Run `aws autoscaling resume-processes --scaling-processes Terminate` for the group, and destroy again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-aws/blob/00fdd88bd38a15f664d51c24da7ade3df8c31995/internal/service/autoscaling/group.go
  - https://github.com/hashicorp/terraform-provider-aws/issues/5277
  - https://github.com/hashicorp/terraform/issues/18502

tests:
  - name: forced-empty-or-resumed
    expect: clean
    hcl: |
      resource "aws_autoscaling_group" "forced" {
        suspended_processes = ["Terminate"]
        force_delete        = true
      }
      resource "aws_autoscaling_group" "empty" {
        suspended_processes = ["Terminate"]
        max_size            = 0
      }
      resource "aws_autoscaling_group" "resumed" {
        suspended_processes = ["Terminate"]
        provisioner "local-exec" {
          when    = destroy
          command = "aws autoscaling resume-processes --auto-scaling-group-name ${self.name}"
        }
      }
  - name: registry-module
    expect: {module.web: error}
    hcl: |
      module "web" {
        source              = "terraform-aws-modules/autoscaling/aws"
        suspended_processes = ["Terminate"]
      }
  - name: terminate-suspended
    expect: {aws_autoscaling_group.web: error}
    hcl: |
      variable "subnet_ids" { type = list(string) }
      variable "launch_template_id" { type = string }

      resource "aws_autoscaling_group" "web" {
        name_prefix         = "web-"
        min_size            = 1
        max_size            = 4
        vpc_zone_identifier = var.subnet_ids
        launch_template { id = var.launch_template_id }
        suspended_processes = ["AZRebalance", "Terminate"]
      }
  - name: rebalance-only
    expect: clean
    hcl: |
      variable "subnet_ids" { type = list(string) }
      variable "launch_template_id" { type = string }

      resource "aws_autoscaling_group" "web" {
        name_prefix         = "web-"
        min_size            = 1
        max_size            = 4
        vpc_zone_identifier = var.subnet_ids
        launch_template { id = var.launch_template_id }
        suspended_processes = ["AZRebalance"]
      }
