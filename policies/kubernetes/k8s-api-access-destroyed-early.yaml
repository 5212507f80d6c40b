id: k8s-api-access-destroyed-early
kind: blocker
severity: note
nature: accident
summary: The rule that admits Terraform to a private API endpoint is deleted before the objects in the cluster

match:
  type: aws_eks_cluster
  where: args.vpc_config.endpoint_public_access == `false`
collect:
  rules:
    type: [aws_security_group_rule, aws_vpc_security_group_ingress_rule]
    where:
      - >-
        refers_to(args.security_group_id, resource)
        || refers_to(args.security_group_id, referents(resource.args.vpc_config.security_group_ids))
      - args.type != 'egress' && (args.from_port <= `443` && args.to_port >= `443` || not_null(args.protocol, args.ip_protocol) == '-1')
      - is_set(args.cidr_blocks) || is_set(args.cidr_ipv4)
  objects:
    role: in-cluster
    as: object
    where:
      - same(facts.cluster_site, resource.facts.near_sites)
      - runs_in(@, resource)
      - "!any(map(&destroyed_before(object, @), rules))"
when: rules && objects
at: rules
label: nothing holds this rule back
message: >-
  {{ rules }} can be deleted before {{ objects }}. If Terraform reaches the private endpoint of {{ resource }} through
  it, those deletes time out.
related:
  objects: can be deleted after the endpoint is closed
order: {first: objects, then: rules}
fix:
  description: "{{ order_before(objects, rules) }}."
  safety: safe

errors:
  - 'dial tcp \S+:443: i/o timeout'
recovery: >-
  Create the rule again with `terraform apply -target`, then destroy the objects in the cluster before the rest.

why: |
  A cluster without a public endpoint is reached only through its security groups. Nothing refers to a rule, so it is
  among the first things to be destroyed.
remedy: |
  Make the in-cluster resources depend on the rule. No apply is needed.
evidence: reports
sources:
  - https://github.com/terraform-aws-modules/terraform-aws-eks/pull/815

tests:
  - name: private-endpoint
    expect: {aws_vpc_security_group_ingress_rule.api: note}
    hcl: |
      resource "aws_eks_cluster" "this" {
        vpc_config { endpoint_public_access = false }
      }
      resource "aws_vpc_security_group_ingress_rule" "api" {
        security_group_id = aws_eks_cluster.this.vpc_config[0].cluster_security_group_id
        cidr_ipv4 = "10.0.0.0/8"
        from_port = 443
        to_port = 443
      }
      resource "kubernetes_namespace" "apps" {}
  - name: ordered
    expect: clean
    hcl: |
      resource "aws_eks_cluster" "this" {
        vpc_config { endpoint_public_access = false }
      }
      resource "aws_vpc_security_group_ingress_rule" "api" {
        security_group_id = aws_eks_cluster.this.vpc_config[0].cluster_security_group_id
        cidr_ipv4 = "10.0.0.0/8"
        from_port = 443
        to_port = 443
      }
      resource "kubernetes_namespace" "apps" { depends_on = [aws_vpc_security_group_ingress_rule.api] }
  - name: public-endpoint
    expect: clean
    hcl: |
      resource "aws_eks_cluster" "this" {
        vpc_config { endpoint_public_access = true }
      }
      resource "aws_vpc_security_group_ingress_rule" "api" {
        security_group_id = aws_eks_cluster.this.vpc_config[0].cluster_security_group_id
        cidr_ipv4 = "10.0.0.0/8"
        from_port = 443
        to_port = 443
      }
      resource "kubernetes_namespace" "apps" {}
