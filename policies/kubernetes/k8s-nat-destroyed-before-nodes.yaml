id: k8s-nat-destroyed-before-nodes
kind: blocker
severity: note
nature: accident
summary: Private EKS nodes lose their route to the AWS APIs while they are still being drained

match:
  type: [aws_eks_node_group, aws_eks_cluster]
  # In Auto Mode the nodes go with the cluster.
  where: stack.ephemeral && (type == 'aws_eks_node_group' || args.compute_config.enabled)
with:
  association:
    type: aws_route_table_association
    where: refers_to(args.subnet_id, managed(not_null(resource.args.subnet_ids, resource.args.vpc_config.subnet_ids), ['aws_subnet']))
  route:
    type: [aws_route, aws_route_table]
    where:
      - is_set(args.nat_gateway_id) || args.route[?is_set(nat_gateway_id)]
      - >-
        refers_to(association.args.route_table_id, @)
        || refers_to(args.route_table_id, referents(association.args.route_table_id))
unless:
  - destroyed_before(resource, [route, association])
  - exists: {type: aws_vpc_endpoint, where: "ends_with(text(args.service_name), '.ec2')"}
  # k8s-nat-destroyed-before-controller names the edge that matters most.
  - all: [exists: {role: aws-controller}, exists: {role: aws-controller-consumer}]
label: not ordered before the route to the NAT gateway
message: >-
  The route to the NAT gateway can be deleted while {{ resource }} still runs. Its pods then cannot reach AWS to release
  what they hold, and network interfaces that stay behind block the subnets.
related:
  route: the nodes' way out, which can be deleted first
order:
  when: "!(module.remote)"
  then: [route, association]
fix:
  description: "{{ order_before(resource, [route, association]) }}."
  safety: unsafe

errors:
  - 'DependencyViolation: The (vpc|subnet) .* has dependencies and cannot be deleted'
recovery: >-
  Delete the network interfaces in the state "available" that are left in the subnet or security group, then destroy again.

why: |
  A node group refers to subnet ids only, so routes are deleted minutes before the nodes are gone. The VPC CNI and any
  controller that was installed by other means need the AWS APIs until then. Most destroys get through, so this is
  reported only in an ephemeral stack.
remedy: |
  Make the node group depend on the private route and its association, or on the whole vpc module. A `depends_on` on the
  eks module also defers that module's data sources.
evidence: reports
sources:
  - https://github.com/zenml-io/mlstacks/commit/042367c88326bb4f7a419f5c38cb0a8f6b777fe6
  - https://github.com/convox/convox/commit/3956b4dabc1853f67c4dd7e234670859cec733a9
  - https://github.com/wandb/terraform-aws-wandb/commit/db1e25d51f4f41a54f78b1039f6c7f19a275232e

tests:
  - name: auto-mode
    ephemeral: true
    expect: {aws_eks_cluster.auto: warning}
    hcl: |
      resource "aws_subnet" "private" {}
      resource "aws_route_table" "private" {
        route { nat_gateway_id = "nat-1" }
      }
      resource "aws_route_table_association" "private" {
        subnet_id      = aws_subnet.private.id
        route_table_id = aws_route_table.private.id
      }
      resource "aws_eks_cluster" "auto" {
        compute_config { enabled = true }
        vpc_config { subnet_ids = [aws_subnet.private.id] }
      }
      resource "aws_eks_cluster" "plain" {
        vpc_config { subnet_ids = [aws_subnet.private.id] }
      }
  - name: with-and-without-the-edge
    ephemeral: true
    expect: {aws_eks_node_group.hasty: warning}
    hcl: &nodes |
      resource "aws_subnet" "private" {}
      resource "aws_route_table" "private" {}
      resource "aws_route" "out" {
        route_table_id = aws_route_table.private.id
        nat_gateway_id = "nat-1"
      }
      resource "aws_route_table_association" "private" {
        subnet_id      = aws_subnet.private.id
        route_table_id = aws_route_table.private.id
      }
      resource "aws_eks_node_group" "hasty" { subnet_ids = [aws_subnet.private.id] }
      resource "aws_eks_node_group" "ordered" {
        subnet_ids = [aws_subnet.private.id]
        depends_on = [aws_route.out, aws_route_table_association.private]
      }
  - name: long-lived-stack
    expect: clean
    hcl: *nodes
