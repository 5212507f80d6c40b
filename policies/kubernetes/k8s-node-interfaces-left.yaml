id: k8s-node-interfaces-left
kind: blocker
severity: note
summary: The VPC CNI can leave network interfaces behind that hold the nodes' security group

match:
  type: aws_eks_node_group
  # Any node group can, now and then. That is worth knowing only where destroys are routine.
  where: stack.ephemeral
with:
  group:
    type: aws_security_group
    where: >-
      refers_to(referents(resource.args.launch_template)[*].args | [[*].vpc_security_group_ids, [*].network_interfaces], @)
unless:
  - barrier_between(resource, group)
label: can leave detached interfaces
message: >-
  When the nodes of {{ resource }} terminate, the VPC CNI can leave detached network interfaces behind.
  {{ group }} then fails with DependencyViolation.
related:
  group: held by any interface that is left
fix: >-
  Add a destroy-time provisioner that deletes the group's interfaces in the state "available". Make it depend on the
  security group, and the node group on it.

errors:
  - 'DependencyViolation: resource sg-\w+ has a dependent object'
recovery: >-
  Delete the network interfaces in the state "available" that are left in the subnet or security group, then destroy again.

why: |
  The CNI creates an interface first, and attaches it and marks it for deletion with the instance afterwards. A node that
  terminates in between leaves it behind, and with the last node goes the CNI's own clean-up.
remedy: |
  Sweep the interfaces with a hook that runs after the node group is deleted and before its security group is. After a
  failed destroy, delete them by hand and run it again.
evidence: reports
sources:
  - https://github.com/MaterializeInc/materialize-terraform-self-managed/commit/1457ce8003cc550e473508617305299abf8d9c75

tests:
  - name: nothing-sweeps
    expect: {aws_eks_node_group.main: note}
    ephemeral: true
    hcl: |
      resource "aws_security_group" "node" {}
      resource "aws_launch_template" "node" { vpc_security_group_ids = [aws_security_group.node.id] }
      resource "aws_eks_node_group" "main" {
        launch_template { id = aws_launch_template.node.id }
      }
  - name: long-lived-stack
    expect: clean
    hcl: |
      resource "aws_security_group" "node" {}
      resource "aws_launch_template" "node" { vpc_security_group_ids = [aws_security_group.node.id] }
      resource "aws_eks_node_group" "main" {
        launch_template { id = aws_launch_template.node.id }
      }
  - name: hook-between
    expect: clean
    ephemeral: true
    hcl: |
      resource "aws_security_group" "node" {}
      resource "aws_launch_template" "node" { vpc_security_group_ids = [aws_security_group.node.id] }
      resource "aws_eks_node_group" "main" {
        launch_template { id = aws_launch_template.node.id }
        depends_on = [terraform_data.sweep]
      }
      resource "terraform_data" "sweep" {
        input = aws_security_group.node.id
        provisioner "local-exec" {
          when    = destroy
          command = "./clean.sh"
        }
      }
