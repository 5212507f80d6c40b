id: k8s-load-balancer-blocks-vpc
kind: blocker
severity: warning
summary: The cluster goes before Kubernetes has deleted a Service's load balancer, which then blocks the VPC

match:
  role: in-cluster
  where: facts.load_balancer_services[?!is_set(class) || matches(class, 'aws(\.com)?/')]
with:
  cluster:
    type: aws_eks_cluster
    where:
      - same(facts.cluster_site, resource.facts.near_sites)
      - in_own_network(@)
      - runs_in(resource, @)
unless:
  - exists: {role: load-balancer-controller, where: "same(facts.cluster_site, resource.facts.near_sites) && serves(@, resource)"}
  - exists: {role: barrier, destroyed_after: resource, destroyed_before: cluster}
  - exists: {role: load-balancer-sweeper, destroyed_before: cluster}
related:
  cluster: the cluster, whose control plane deletes the load balancer
variants:
  - unless:
      - destroyed_before: cluster
    label: not ordered before the cluster
    message: >-
      {{ cluster }} can be deleted before {{ resource }}, and then nothing deletes the Service's load balancer.
      Subnets and the internet gateway retry for about 20 minutes, and fail with DependencyViolation.
    order: {then: cluster}
    fix:
      description: "{{ order_before(resource, cluster) }}, or configure the provider from the cluster's attributes."
      safety: safe
  - when:
      - facts.delete_waits == `false`
      - none: {exists: {role: nodes, where: "same(facts.cluster_site, resource.facts.near_sites) && joins(@, cluster) && !destroyed_before(@, resource)"}}
    unless: &namespace-waits
      - exists: {role: namespace, where: "same(facts.cluster_site, resource.facts.near_sites) && in_namespace(resource, @)", destroyed_before: cluster}
    cause: args.wait
    label: the delete returns at once
    message: &no-wait >-
      {{ cluster }} can be deleted while the load balancer of {{ resource }} is still there, because that delete does not
      wait. Subnets and the internet gateway retry for about 20 minutes, and fail with DependencyViolation.
    fix: &wait
      description: >-
        {% if resource.facts.waits_from %}Require {{ resource.provider.source }} {{ resource.facts.waits_from }} or
        later, whose deletes can wait.{% elif resource.args.apply_only == true %}Remove apply_only, and set wait = true.
        {% else %}Set wait = true.{% endif %}
      safety: safe
      apply_first: true
      edits:
        - when: "!(facts.waits_from) && !(args.apply_only)"
          set: {wait: true}
  # The cluster goes only after its nodes, which mostly leaves the control plane time to finish.
  - when: facts.delete_waits == `false`
    unless: *namespace-waits
    severity: note
    ephemeral: warning
    cause: args.wait
    label: the delete returns at once
    message: *no-wait
    fix: *wait

errors:
  - 'DependencyViolation: The (vpc|subnet) .* has dependencies and cannot be deleted'
  - 'has some mapped public address'
recovery: >-
  Delete the load balancer and its k8s-* security groups by hand, then destroy again.

why: |
  The load balancer of a Service is not in the state. The cluster's control plane deletes it, and holds the Service's
  finalizer until it has. That works only when the Service is deleted before the cluster, and its delete waits.
remedy: |
  Let the delete wait (`wait = true`, applied before the destroy), and configure the provider from the cluster's
  attributes or add `depends_on`. After a failed destroy, delete the load balancer and its `k8s-*` security groups by
  hand, and run the destroy again.
versions: With helm provider below 2.4.0 or kubernetes provider below 1.13.2, no delete waits.
evidence: source
sources:
  - https://github.com/hashicorp/terraform/issues/23547
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/437
tests:
  - name: network-is-owned-elsewhere
    expect: clean
    hcl: |
      variable "subnets" {}
      resource "aws_eks_cluster" "this" {
        vpc_config { subnet_ids = var.subnets }
      }
      resource "helm_release" "nginx" {
        chart = "ingress-nginx"
        wait  = false
      }
  - name: chart-waits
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
        source       = "terraform-aws-modules/eks/aws"
        version      = "~> 20.31"
        cluster_name = "demo"
        vpc_id       = module.vpc.vpc_id
        subnet_ids   = module.vpc.private_subnets
      }

      provider "helm" {
        kubernetes = { host = module.eks.cluster_endpoint }
      }

      resource "helm_release" "nginx" {
        name       = "ingress-nginx"
        repository = "https://kubernetes.github.io/ingress-nginx"
        chart      = "ingress-nginx"
      }
  - name: kubeconfig-provider-gives-no-order
    expect: {kubernetes_service_v1.api: warning}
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
        source       = "terraform-aws-modules/eks/aws"
        version      = "~> 20.31"
        cluster_name = "demo"
        vpc_id       = module.vpc.vpc_id
        subnet_ids   = module.vpc.private_subnets
      }

      provider "kubernetes" {
        config_path = "~/.kube/config"
      }

      resource "kubernetes_service_v1" "api" {
        metadata { name = "api" }
        spec {
          type = "LoadBalancer"
          port { port = 443 }
        }
      }
  - name: service-depends-on-cluster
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
        source       = "terraform-aws-modules/eks/aws"
        version      = "~> 20.31"
        cluster_name = "demo"
        vpc_id       = module.vpc.vpc_id
        subnet_ids   = module.vpc.private_subnets
      }

      provider "kubernetes" {
        config_path = "~/.kube/config"
      }

      resource "kubernetes_service_v1" "api" {
        metadata { name = "api" }
        spec {
          type = "LoadBalancer"
          port { port = 443 }
        }
        depends_on = [module.eks]
      }
  - name: chart-does-not-wait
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
        source       = "terraform-aws-modules/eks/aws"
        version      = "~> 20.31"
        cluster_name = "demo"
        vpc_id       = module.vpc.vpc_id
        subnet_ids   = module.vpc.private_subnets
      }

      provider "helm" {
        kubernetes = { host = module.eks.cluster_endpoint }
      }

      resource "helm_release" "nginx" {
        name       = "ingress-nginx"
        repository = "https://kubernetes.github.io/ingress-nginx"
        chart      = "ingress-nginx"
        wait       = false
      }
  - name: addons-nginx-default-no-wait
    expect: {module.addons: warning}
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
        source       = "terraform-aws-modules/eks/aws"
        version      = "~> 20.31"
        cluster_name = "demo"
        vpc_id       = module.vpc.vpc_id
        subnet_ids   = module.vpc.private_subnets
      }

      module "addons" {
        source               = "aws-ia/eks-blueprints-addons/aws"
        version              = "~> 1.12"
        cluster_name         = module.eks.cluster_name
        cluster_endpoint     = module.eks.cluster_endpoint
        cluster_version      = module.eks.cluster_version
        oidc_provider_arn    = module.eks.oidc_provider_arn
        enable_ingress_nginx = true
      }
  - name: apply-only
    expect: {kubectl_manifest.api: warning}
    hcl: |
      resource "aws_subnet" "a" {}
      resource "aws_eks_cluster" "this" {
        vpc_config { subnet_ids = [aws_subnet.a.id] }
      }
      resource "kubectl_manifest" "api" {
        yaml_body = yamlencode({ apiVersion = "v1", kind = "Service", spec = { type = "LoadBalancer" } })
        wait = true
        apply_only = true
        depends_on = [aws_eks_cluster.this]
      }
  - name: nodes-hold-the-cluster-back
    expect: {helm_release.proxy: note}
    hcl: |
      resource "aws_subnet" "a" {}
      resource "aws_eks_cluster" "this" {
        vpc_config {
          subnet_ids = [aws_subnet.a.id]
        }
      }
      resource "aws_eks_node_group" "system" {
        cluster_name = aws_eks_cluster.this.name
      }
      provider "helm" {
        kubernetes {
          host = aws_eks_cluster.this.endpoint
        }
      }
      provider "kubernetes" {
        host = aws_eks_cluster.this.endpoint
      }
      resource "helm_release" "proxy" {
        chart = "traefik"
        wait = false
      }
  - name: bare-vpc-module
    expect: helm_release.n
    hcl: |
      module "vpc" {
        source = "terraform-aws-modules/vpc/aws"
        version = "~> 5.0"
      }
      module "eks" {
        source = "terraform-aws-modules/eks/aws"
        version = "~> 20.0"
        vpc_id = module.vpc.vpc_id
        subnet_ids = module.vpc.private_subnets
      }
      provider "helm" {
        kubernetes {
          host = module.eks.cluster_endpoint
        }
      }
      resource "helm_release" "n" {
        chart = "kong"
        wait = false
      }
