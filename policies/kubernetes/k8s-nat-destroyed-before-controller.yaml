id: k8s-nat-destroyed-before-controller
kind: blocker
severity: warning
summary: A controller on private nodes loses its route to the AWS APIs before it has cleaned up

match: {role: aws-controller-consumer}
with:
  controller: {role: aws-controller, where: "same(facts.cluster_site, resource.facts.near_sites) && cleans_up_after(@, resource)"}
  pool: {role: nodes, where: "same(facts.cluster_site, resource.facts.near_sites) && hosts(@, controller)"}
  association:
    type: aws_route_table_association
    where: refers_to(args.subnet_id, referents([pool.args.subnet_ids, pool.args.vpc_zone_identifier])[?type == 'aws_subnet'])
  route:
    type: [aws_route, aws_route_table]
    where:
      - is_set(args.nat_gateway_id) || args.route[?is_set(nat_gateway_id)]
      - >-
        refers_to(association.args.route_table_id, @)
        || refers_to(args.route_table_id, referents(association.args.route_table_id))
let:
  holder: edge_holder(resource, controller)
  gateways: referents([route.args.nat_gateway_id, route.args.route])[?type == 'aws_nat_gateway']
collect:
  # The gateway's own way out has to last as long.
  public_associations: {type: aws_route_table_association, where: "refers_to(args.subnet_id, referents(gateways[*].args.subnet_id))"}
  public_routes: {type: aws_route, where: "refers_to(args.route_table_id, referents(public_associations[*].args.route_table_id))"}
unless:
  - destroyed_before(resource, [route, association])
  - swept_before(resource, route)
  - all:
      - exists: {type: aws_vpc_endpoint, where: "ends_with(text(args.service_name), '.ec2')"}
      - exists: {type: aws_vpc_endpoint, where: "ends_with(text(args.service_name), '.elasticloadbalancing')"}
label: not ordered before the route to the NAT gateway
related:
  route: the nodes' way out, which can be deleted first
  controller: the controller, which has to reach AWS
order: {first: holder, then: [route, association, public_routes, public_associations]}
fix:
  description: "{{ order_before(holder, [route, association] + public_routes + public_associations) }}."
  safety: safe
variants:
  - unless:
      - another_finding_leads(resource, controller, [route, association])
    message: >-
      The nodes' route to the NAT gateway can be deleted before {{ controller }} has cleaned up after {{ resource }}.
      The controller then cannot reach AWS, its finalizer stays, and the subnets fail with DependencyViolation.
  - severity: note
    message: >-
      The nodes' route to the NAT gateway can be deleted before {{ resource }}. {{ controller }} then cannot reach AWS
      to delete whatever it made for that.

errors:
  - '(Ingress|Service) \(.*\) still exists'
  - 'uninstallation completed with \d+ error\(s\): context deadline exceeded'
  - 'Timed out when waiting for resource .* to be deleted'
recovery: >-
  Bring the NAT gateway and its routes back with `terraform apply -target`, let the controller finish, and destroy again.

why: |
  A cluster refers to subnet ids only, and the vpc module's `vpc_id` and subnet outputs do not lead to its routes. So the
  NAT gateway and its routes are among the first things to be destroyed.
remedy: |
  Add the whole vpc module, or the private and public routes and their associations, to the `depends_on` of the
  controller's release. On the eks module it works too, but defers that module's data sources. No apply is needed.
evidence: reports
sources:
  - https://github.com/aws-ia/terraform-aws-eks-blueprints/issues/353
  - https://github.com/awslabs/data-on-eks/pull/1067

tests:
  - name: plain-route
    expect: {kubernetes_ingress_v1.web: warning}
    hcl: |
      resource "aws_subnet" "private" {}
      resource "aws_nat_gateway" "this" {}
      resource "aws_route_table" "private" {}
      resource "aws_route" "nat" {
        route_table_id = aws_route_table.private.id
        nat_gateway_id = aws_nat_gateway.this.id
      }
      resource "aws_route_table_association" "private" {
        subnet_id = aws_subnet.private.id
        route_table_id = aws_route_table.private.id
      }
      resource "aws_eks_node_group" "main" { subnet_ids = [aws_subnet.private.id] }
      resource "helm_release" "controller" {
        chart = "aws-load-balancer-controller"
        depends_on = [aws_eks_node_group.main]
      }
      resource "kubernetes_ingress_v1" "web" {
        spec { ingress_class_name = "alb" }
        depends_on = [helm_release.controller]
      }
  - name: inline-route
    expect: {kubernetes_ingress_v1.web: warning}
    hcl: |
      resource "aws_subnet" "private" {}
      resource "aws_nat_gateway" "this" {}
      resource "aws_route_table" "private" {
        route { nat_gateway_id = aws_nat_gateway.this.id }
      }
      resource "aws_route_table_association" "private" {
        subnet_id = aws_subnet.private.id
        route_table_id = aws_route_table.private.id
      }
      resource "aws_eks_node_group" "main" { subnet_ids = [aws_subnet.private.id] }
      resource "helm_release" "controller" {
        chart = "aws-load-balancer-controller"
        depends_on = [aws_eks_node_group.main]
      }
      resource "kubernetes_ingress_v1" "web" {
        spec { ingress_class_name = "alb" }
        depends_on = [helm_release.controller]
      }
  - name: interface-endpoints
    expect: clean
    hcl: |
      resource "aws_subnet" "private" {}
      resource "aws_nat_gateway" "this" {}
      resource "aws_route_table" "private" {
        route { nat_gateway_id = aws_nat_gateway.this.id }
      }
      resource "aws_route_table_association" "private" {
        subnet_id = aws_subnet.private.id
        route_table_id = aws_route_table.private.id
      }
      resource "aws_eks_node_group" "main" { subnet_ids = [aws_subnet.private.id] }
      resource "helm_release" "controller" {
        chart = "aws-load-balancer-controller"
        depends_on = [aws_eks_node_group.main]
      }
      resource "kubernetes_ingress_v1" "web" {
        spec { ingress_class_name = "alb" }
        depends_on = [helm_release.controller]
      }
      resource "aws_vpc_endpoint" "aws" {
        for_each = toset(["ec2", "elasticloadbalancing"])
        service_name = "com.amazonaws.${var.region}.${each.key}"
      }
      variable "region" {}
  - name: public-nodes
    expect: clean
    hcl: |
      module "vpc" {
        source = "terraform-aws-modules/vpc/aws"
        public_subnets = ["10.0.0.0/24"]
        private_subnets = ["10.0.1.0/24"]
        enable_nat_gateway = true
      }
      module "eks" {
        source = "terraform-aws-modules/eks/aws"
        version = "~> 20.31"
        cluster_name = "demo"
        subnet_ids = module.vpc.public_subnets
        eks_managed_node_groups = { main = {} }
      }
      resource "helm_release" "controller" {
        chart = "aws-load-balancer-controller"
        depends_on = [module.eks]
      }
      resource "kubernetes_ingress_v1" "web" {
        spec { ingress_class_name = "alb" }
        depends_on = [helm_release.controller]
      }
  - name: nat-is-a-leaf
    expect: {helm_release.nginx: warning}
    hcl: |
      module "vpc" {
        source             = "terraform-aws-modules/vpc/aws"
        version            = "~> 5.8"
        azs                = ["us-east-1a", "us-east-1b"]
        public_subnets     = ["10.0.0.0/24", "10.0.1.0/24"]
        private_subnets    = ["10.0.10.0/24", "10.0.11.0/24"]
        enable_nat_gateway = true
      }

      module "eks" {
        source                  = "terraform-aws-modules/eks/aws"
        version                 = "~> 20.31"
        cluster_name            = "demo"
        vpc_id                  = module.vpc.vpc_id
        subnet_ids              = module.vpc.private_subnets
        eks_managed_node_groups = { main = {} }
      }

      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        set        = [{ name = "clusterName", value = "demo" }]
        depends_on = [module.eks]
      }

      resource "helm_release" "nginx" {
        name       = "ingress-nginx"
        repository = "https://kubernetes.github.io/ingress-nginx"
        chart      = "ingress-nginx"
        set        = [{ name = "controller.service.loadBalancerClass", value = "service.k8s.aws/nlb" }]
        depends_on = [helm_release.lb_controller]
      }
  - name: controller-depends-on-vpc-module
    expect: clean
    hcl: |
      module "vpc" {
        source             = "terraform-aws-modules/vpc/aws"
        version            = "~> 5.8"
        azs                = ["us-east-1a", "us-east-1b"]
        public_subnets     = ["10.0.0.0/24", "10.0.1.0/24"]
        private_subnets    = ["10.0.10.0/24", "10.0.11.0/24"]
        enable_nat_gateway = true
      }

      module "eks" {
        source                  = "terraform-aws-modules/eks/aws"
        version                 = "~> 20.31"
        cluster_name            = "demo"
        vpc_id                  = module.vpc.vpc_id
        subnet_ids              = module.vpc.private_subnets
        eks_managed_node_groups = { main = {} }
      }

      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        set        = [{ name = "clusterName", value = "demo" }]
        depends_on = [module.eks, module.vpc]
      }

      resource "helm_release" "nginx" {
        name       = "ingress-nginx"
        repository = "https://kubernetes.github.io/ingress-nginx"
        chart      = "ingress-nginx"
        set        = [{ name = "controller.service.loadBalancerClass", value = "service.k8s.aws/nlb" }]
        depends_on = [helm_release.lb_controller]
      }
  - name: no-consumer
    expect: clean
    hcl: |
      module "vpc" {
        source             = "terraform-aws-modules/vpc/aws"
        version            = "~> 5.8"
        azs                = ["us-east-1a", "us-east-1b"]
        public_subnets     = ["10.0.0.0/24", "10.0.1.0/24"]
        private_subnets    = ["10.0.10.0/24", "10.0.11.0/24"]
        enable_nat_gateway = true
      }

      module "eks" {
        source                  = "terraform-aws-modules/eks/aws"
        version                 = "~> 20.31"
        cluster_name            = "demo"
        vpc_id                  = module.vpc.vpc_id
        subnet_ids              = module.vpc.private_subnets
        eks_managed_node_groups = { main = {} }
      }

      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        set        = [{ name = "clusterName", value = "demo" }]
        depends_on = [module.eks]
      }
