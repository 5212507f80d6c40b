id: aws-not-deleted-on-termination
kind: leak
severity: note
nature: accident
summary: Volumes or network interfaces outlive their instances

match:
  type: [aws_instance, aws_spot_instance_request, aws_launch_configuration, aws_launch_template]
let:
  volumes: >-
    [args.root_block_device, args.ebs_block_device, args.block_device_mappings[*].ebs[]][]
    | [?delete_on_termination == `false`]
  interfaces: args.network_interfaces[?delete_on_termination == `false` && !is_set(network_interface_id)]
unless: meant_to_stay(@)
label: outlives its instance
variants:
  - when: interfaces
    cause: interfaces[0].delete_on_termination
    message: >-
      Each instance from {{ resource }} leaves a network interface behind, so the delete of its subnet and security groups
      fails with DependencyViolation.
    fix: Set delete_on_termination = true. That counts only for instances that are launched afterwards.
  - when: volumes
    cause: volumes[0].delete_on_termination
    message: A volume of {{ resource }} stays, and is billed, after its instance is terminated. It is in no state.
    fix: Set delete_on_termination = true, or manage a volume that must stay with aws_ebs_volume.

why: |
  EC2 creates these volumes and interfaces with the instance, so Terraform does not know them as resources. With
  `delete_on_termination = false` nothing ever deletes them.
remedy: |
  Set `delete_on_termination = true`. In a launch template that counts only for new instances.
evidence: reports
sources:
  - https://docs.amazonaws.cn/AWSEC2/latest/APIReference/API_TerminateInstances.html

tests:
  - name: volumes-and-interfaces
    expect: {aws_instance.db: note, aws_launch_template.disk: note, aws_launch_template.interface: note}
    hcl: |
      resource "aws_instance" "db" {
        root_block_device { delete_on_termination = false }
      }
      resource "aws_launch_template" "disk" {
        block_device_mappings {
          ebs { delete_on_termination = "false" }
        }
      }
      resource "aws_launch_template" "interface" {
        network_interfaces { delete_on_termination = false }
      }
  - name: deleted-or-managed
    expect: clean
    hcl: |
      resource "aws_instance" "web" {
        root_block_device { volume_size = 20 }
      }
      resource "aws_network_interface" "fixed" {}
      resource "aws_launch_template" "web" {
        network_interfaces {
          network_interface_id  = aws_network_interface.fixed.id
          delete_on_termination = false
        }
      }
