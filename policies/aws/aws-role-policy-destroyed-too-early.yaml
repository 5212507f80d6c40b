id: aws-role-policy-destroyed-too-early
kind: blocker
severity: warning
summary: A service loses its role's policy while it still has to clean up

with:
  service_role: {type: aws_iam_role, where: "refers_to(assumed, @)"}
collect:
  grants:
    role: role-policy
    where: refers_to(facts.granted_to, service_role) || same(facts.granted_to, service_role.args.name)
let:
  # A caller cannot order what is inside one remote module.
  early: >-
    grants[?(!needed || matches(facts.attached_policy, needed)) && !destroyed_before(resource, @)
    && !same(module.remote, resource.module.remote)]
  # In a plan, the role also lists the policies that other resources give it.
  has_a_policy: >-
    grants[?destroyed_before(resource, @)]
    || service_role.args.managed_policy_arns[?!same(@, grants[*].args.policy_arn)]
    || service_role.args.inline_policy[?is_set(policy) && !same(name, grants[*].args.name)]
when: early
label: not ordered before its role's policies
message: "{{ early }} can be deleted while {{ resource }} still needs the permissions to clean up. {{ outcome }}"
related:
  early: can be deleted first
order: {then: early}
fix:
  description: "{{ order_before(resource, early) }}."
  safety: safe
variants:
  - match: {type: aws_eks_cluster}
    let:
      assumed: args.role_arn
      needed: "'/AmazonEKS(Cluster|Service)Policy$'"
      outcome: "'EKS then leaves security groups and network interfaces that block the VPC.'"
  - match: {type: aws_eks_node_group}
    let:
      assumed: args.node_role_arn
      needed: "'/AmazonEKS(WorkerNode|_CNI_)Policy$'"
      outcome: "'The nodes then leave network interfaces that block the VPC.'"
  - match: {type: [aws_ecs_service, aws_batch_compute_environment]}
    let:
      assumed: not_null(args.iam_role, args.service_role)
      needed: "`null`"
      outcome: if(type == 'aws_ecs_service', 'The service then sticks in DRAINING.', 'It then sticks in DELETING.')
    unless: has_a_policy
  - match: {type: aws_autoscaling_group}
    let:
      profiles: managed(facts.launch_settings[*].args.iam_instance_profile, ['aws_iam_instance_profile'])
      assumed: profiles[*].args.role
      needed: "'/AmazonEKS(WorkerNode|_CNI_)Policy$'"
      outcome: "'Its EKS nodes can then leave network interfaces that block the VPC.'"
    severity: note
    ephemeral: warning
  - match: {type: aws_lambda_function, where: is_set(args.vpc_config.subnet_ids)}
    let:
      assumed: args.role
      needed: "'/AWSLambda(VPCAccessExecutionRole|ENIManagementAccess)$'"
      outcome: "'Lambda then cannot delete its network interfaces, which block the subnets.'"
    severity: note
  - match: {type: [aws_cloudformation_stack, aws_emr_cluster, aws_spot_fleet_request]}
    let:
      assumed: not_null(args.iam_role_arn, args.service_role, args.iam_fleet_role)
      needed: "`null`"
      outcome: "'What it created can then stay behind.'"
    unless: has_a_policy
    severity: note

why: |
  A resource that names a role depends on the role, but not on the role's policies, which are resources of their own.
  Terraform deletes them in parallel, and the service has no permission left to remove what it made.
  The provider's documentation asks for the order on EKS, ECS and Batch. Other users of a role get a note.
remedy: |
  Add the attachments and inline policies to the `depends_on` of the resource that uses the role.
errors:
  - 'deleting (EC2 )?(Subnet|Security Group|VPC)\b.*DependencyViolation'
  - "last state: '(DRAINING|DELETING)'"
  - 'aws_(ecs_service|batch_compute_environment)\.\S+: Still destroying'
recovery: >-
  Attach the policy to the role again, so that the service can finish. Delete the network interfaces and security groups
  that it has left, and destroy again.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-aws/blob/0073593e7d6993ba482409f4dc35438daaa79bb3/website/docs/r/eks_cluster.html.markdown
  - https://github.com/hashicorp/terraform-provider-aws/blob/07e0d0b940f57c782f8fcc9ccfd8b19f59383b51/website/docs/r/eks_node_group.html.markdown
  - https://github.com/hashicorp/terraform-provider-aws/issues/12285
  - https://github.com/hashicorp/terraform-provider-aws/issues/11047

tests:
  - name: node-group-misses-one-attachment
    expect: {aws_eks_node_group.partly: warning}
    hcl: |
      data "aws_partition" "this" {}
      resource "aws_iam_role" "node" {}
      resource "aws_iam_role_policy_attachment" "node" {
        for_each   = toset(["AmazonEKSWorkerNodePolicy", "AmazonEKS_CNI_Policy"])
        role       = aws_iam_role.node.name
        policy_arn = "arn:${data.aws_partition.this.partition}:iam::aws:policy/${each.key}"
      }
      resource "aws_iam_role_policy_attachment" "ssm" {
        role       = aws_iam_role.node.name
        policy_arn = "arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore"
      }
      resource "aws_eks_node_group" "partly" {
        node_role_arn = aws_iam_role.node.arn
        depends_on    = [aws_iam_role_policy_attachment.ssm]
      }
      resource "aws_eks_node_group" "ordered" {
        node_role_arn = aws_iam_role.node.arn
        depends_on    = [aws_iam_role_policy_attachment.node]
      }
  - name: ecs-service-needs-any-policy
    expect: {aws_ecs_service.unordered: warning}
    hcl: |
      resource "aws_iam_role" "ecs" { name = "ecs" }
      resource "aws_iam_role_policy" "balancer" { role = "ecs" }
      resource "aws_iam_policy_attachment" "extra" { roles = [aws_iam_role.ecs.name] }
      resource "aws_ecs_service" "unordered" { iam_role = aws_iam_role.ecs.arn }
      resource "aws_ecs_service" "service_linked" {}
      resource "aws_ecs_service" "ordered" {
        iam_role   = aws_iam_role.ecs.arn
        depends_on = [aws_iam_role_policy.balancer]
      }
  - name: policies-on-the-role-itself
    expect: clean
    hcl: |
      resource "aws_iam_role" "batch" { managed_policy_arns = ["arn:aws:iam::aws:policy/service-role/AWSBatchServiceRole"] }
      resource "aws_iam_role_policy" "extra" { role = aws_iam_role.batch.id }
      resource "aws_batch_compute_environment" "jobs" { service_role = aws_iam_role.batch.arn }
  - name: self-managed-nodes
    expect: {aws_autoscaling_group.nodes: note}
    hcl: |
      resource "aws_iam_role" "node" {}
      resource "aws_iam_role_policy_attachment" "cni" {
        role       = aws_iam_role.node.name
        policy_arn = "arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy"
      }
      resource "aws_iam_instance_profile" "node" { role = aws_iam_role.node.name }
      resource "aws_launch_template" "node" {
        iam_instance_profile { arn = aws_iam_instance_profile.node.arn }
      }
      resource "aws_autoscaling_group" "nodes" {
        launch_template { id = aws_launch_template.node.id }
      }
  - name: eks-cluster
    expect: {aws_eks_cluster.main: warning}
    hcl: |
      variable "subnet_ids" { type = list(string) }

      resource "aws_iam_role" "cluster" {
        name_prefix = "cluster-"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "eks.amazonaws.com" } }]
        })
      }

      resource "aws_iam_role_policy_attachment" "cluster" {
        role       = aws_iam_role.cluster.name
        policy_arn = "arn:aws:iam::aws:policy/AmazonEKSClusterPolicy"
      }

      resource "aws_eks_cluster" "main" {
        name     = "main"
        role_arn = aws_iam_role.cluster.arn
        vpc_config { subnet_ids = var.subnet_ids }
      }
  - name: batch
    expect: {aws_batch_compute_environment.jobs: warning}
    hcl: |
      resource "aws_iam_role" "batch" {
        name_prefix = "batch-"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "batch.amazonaws.com" } }]
        })
      }

      resource "aws_iam_role_policy_attachment" "batch" {
        role       = aws_iam_role.batch.name
        policy_arn = "arn:aws:iam::aws:policy/service-role/AWSBatchServiceRole"
      }

      resource "aws_batch_compute_environment" "jobs" {
        type         = "UNMANAGED"
        service_role = aws_iam_role.batch.arn
      }
  - name: ordered
    expect: clean
    hcl: |
      variable "subnet_ids" { type = list(string) }

      resource "aws_iam_role" "cluster" {
        name_prefix = "cluster-"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "eks.amazonaws.com" } }]
        })
      }

      resource "aws_iam_role_policy_attachment" "cluster" {
        role       = aws_iam_role.cluster.name
        policy_arn = "arn:aws:iam::aws:policy/AmazonEKSClusterPolicy"
      }

      resource "aws_eks_cluster" "main" {
        name     = "main"
        role_arn = aws_iam_role.cluster.arn
        vpc_config { subnet_ids = var.subnet_ids }
        depends_on = [aws_iam_role_policy_attachment.cluster]
      }
  - name: other-services-that-clean-up
    expect: {aws_lambda_function.in_vpc: note, aws_cloudformation_stack.app: note}
    hcl: |
      resource "aws_iam_role" "app" {}
      resource "aws_iam_role_policy_attachment" "app" {
        role       = aws_iam_role.app.name
        policy_arn = "arn:aws:iam::aws:policy/service-role/AWSLambdaVPCAccessExecutionRole"
      }
      resource "aws_lambda_function" "outside" { role = aws_iam_role.app.arn }
      resource "aws_lambda_function" "in_vpc" {
        role = aws_iam_role.app.arn
        vpc_config { subnet_ids = ["subnet-1"] }
      }
      resource "aws_cloudformation_stack" "app" { iam_role_arn = aws_iam_role.app.arn }
  - name: plan-lists-the-attachment-on-the-role
    expect: {aws_batch_compute_environment.jobs: warning}
    hcl: |
      resource "aws_iam_role" "batch" {}
      resource "aws_iam_role_policy_attachment" "batch" { role = aws_iam_role.batch.name }
      resource "aws_batch_compute_environment" "jobs" { service_role = aws_iam_role.batch.arn }
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "aws_iam_role.batch", "mode": "managed", "type": "aws_iam_role", "name": "batch",
         "change": {"actions": ["delete"], "before": {"name": "batch", "arn": "arn:role", "managed_policy_arns":
           ["arn:policy"]}}},
        {"address": "aws_iam_role_policy_attachment.batch", "mode": "managed", "type": "aws_iam_role_policy_attachment", "name": "batch",
         "change": {"actions": ["delete"], "before": {"role": "batch", "policy_arn": "arn:policy"}}},
        {"address": "aws_batch_compute_environment.jobs", "mode": "managed", "type": "aws_batch_compute_environment", "name": "jobs",
         "change": {"actions": ["delete"], "before": {"service_role": "arn:role"}}}
      ]}
  - name: policy-by-data-source
    expect: aws_eks_cluster.c
    hcl: |
      data "aws_iam_policy" "p" {
        name = "AmazonEKSClusterPolicy"
      }
      resource "aws_iam_role" "r" {}
      resource "aws_iam_role_policy_attachment" "a" {
        role = aws_iam_role.r.name
        policy_arn = data.aws_iam_policy.p.arn
      }
      resource "aws_eks_cluster" "c" {
        role_arn = aws_iam_role.r.arn
      }
