id: aws-asg-terminating-hook-outlasts-timeout
kind: blocker
severity: note
nature: accident
summary: A terminating lifecycle hook can hold instances for longer than destroy waits

match:
  type: aws_autoscaling_group
  where: "!(args.force_delete)"
let:
  patience: seconds(args.timeouts.delete || '10m')
  slow_hooks: >-
    args.initial_lifecycle_hook[?lifecycle_transition == 'autoscaling:EC2_INSTANCE_TERMINATING'
    && to_number(heartbeat_timeout || `3600`) >= patience]
when: slow_hooks
cause: slow_hooks[0].heartbeat_timeout
label: not shorter than the delete timeout
message: >-
  Instances of {{ resource }} wait in Terminating:Wait for a handler that may be gone already. Destroy gives up after
  {{ patience }} seconds, before the hook lets them go.
fix:
  description: >-
    Raise timeouts.delete above the heartbeat, which is at most two hours. The provider stores a timeout only with
    another change, so apply it together with one, such as a new tag.
  apply_first: true

why: |
  An `initial_lifecycle_hook` lives as long as its group, while its handler is often destroyed first. Each instance then
  waits out the heartbeat, an hour by default, and the provider waits 10 minutes by default. A later run succeeds.
remedy: |
  Apply a longer delete timeout or a shorter heartbeat. A separate `aws_autoscaling_lifecycle_hook` is deleted before the
  group, and holds nothing up.
errors:
  - 'waiting for Auto Scaling Group .*drain'
  - 'Group still has \d+ instances'
  - 'aws_autoscaling_group\.\S+: Still destroying'
recovery: >-
  Let the instances go with `aws autoscaling complete-lifecycle-action`, or wait until the heartbeat ends. Then destroy
  again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-aws/blob/00fdd88bd38a15f664d51c24da7ade3df8c31995/internal/service/autoscaling/group.go
  - https://github.com/hashicorp/terraform-provider-aws/issues/567

tests:
  - name: default-heartbeat
    expect: aws_autoscaling_group.terminating
    hcl: |
      resource "aws_autoscaling_group" "terminating" {
        initial_lifecycle_hook { lifecycle_transition = "autoscaling:EC2_INSTANCE_TERMINATING" }
      }
      resource "aws_autoscaling_group" "launching" {
        initial_lifecycle_hook { lifecycle_transition = "autoscaling:EC2_INSTANCE_LAUNCHING" }
      }
      resource "aws_autoscaling_group" "forced" {
        force_delete = true
        initial_lifecycle_hook { lifecycle_transition = "autoscaling:EC2_INSTANCE_TERMINATING" }
      }
  - name: long-heartbeat
    expect: {aws_autoscaling_group.nodes: note}
    hcl: |
      variable "subnet_ids" { type = list(string) }
      variable "launch_template_id" { type = string }

      resource "aws_autoscaling_group" "nodes" {
        name_prefix         = "nodes-"
        min_size            = 1
        max_size            = 4
        vpc_zone_identifier = var.subnet_ids
        launch_template { id = var.launch_template_id }
        initial_lifecycle_hook {
          name                 = "drain"
          lifecycle_transition = "autoscaling:EC2_INSTANCE_TERMINATING"
          heartbeat_timeout    = 900
        }
      }
  - name: longer-timeout
    expect: clean
    hcl: |
      variable "subnet_ids" { type = list(string) }
      variable "launch_template_id" { type = string }

      resource "aws_autoscaling_group" "nodes" {
        name_prefix         = "nodes-"
        min_size            = 1
        max_size            = 4
        vpc_zone_identifier = var.subnet_ids
        launch_template { id = var.launch_template_id }
        initial_lifecycle_hook {
          name                 = "drain"
          lifecycle_transition = "autoscaling:EC2_INSTANCE_TERMINATING"
          heartbeat_timeout    = 900
        }
        timeouts { delete = "30m" }
      }
