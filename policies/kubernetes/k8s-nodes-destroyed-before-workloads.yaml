id: k8s-nodes-destroyed-before-workloads
kind: blocker
severity: warning
summary: The nodes are deleted while an object still needs a running pod to finish its delete

collect:
  pools: {role: nodes, where: "same(facts.cluster_site, resource.facts.near_sites) && hosts(@, resource)"}
when: pools[?!meant_to_stay(@)]
unless:
  - before_some_nodes(resource)
label: not ordered before the nodes
related:
  pools: can be deleted first
order: {first: holder, then: pools}
fix:
  description: "{{ order_before(holder, pools) }}."
  safety: safe
variants:
  - match: {role: aws-controller-consumer}
    with:
      controller: {role: aws-controller, where: "same(facts.cluster_site, resource.facts.near_sites) && cleans_up_after(@, resource)"}
    let:
      holder: edge_holder(resource, controller)
    unless:
      - swept_before(resource, pools)
      - another_finding_leads(resource, controller, pools)
    message: >-
      The nodes that run {{ controller }} can be deleted before it has cleaned up after {{ resource }}.
      The finalizer then stays, and so does what the controller made in AWS.
  - match: {role: aws-controller-consumer}
    with:
      controller: {role: aws-controller, where: "same(facts.cluster_site, resource.facts.near_sites) && cleans_up_after(@, resource)"}
    let:
      holder: edge_holder(resource, controller)
    unless:
      - swept_before(resource, pools)
    severity: note
    message: >-
      The nodes that run {{ controller }} can be deleted before {{ resource }}. Whatever the controller made in AWS for it
      then stays.
  - match: {role: namespace}
    with:
      cluster: {type: google_container_cluster, where: "same(facts.cluster_site, resource.facts.near_sites) && args.remove_default_node_pool && runs_in(resource, @)"}
    let:
      holder: resource
    message: >-
      The node pools of {{ cluster }} can be deleted before {{ resource }}. A namespace cannot go without the metrics API
      that runs on them, so it stays Terminating until "context deadline exceeded".

errors:
  - '(Ingress|Service) \(.*\) still exists'
  - 'context deadline exceeded'
recovery: >-
  Bring back a node group with `terraform apply -target`, let the pods finish, and destroy again. For a namespace, deleting
  the APIService that `kubectl get apiservice` shows as unavailable also frees it.

why: |
  A provider that is configured from a cluster orders its objects before the control plane, but not before the nodes.
  The eks module's `cluster_*` and `oidc_*` outputs do not lead to its nodes either. Controller pods then die before they
  have removed their finalizers. Ordinary releases, ConfigMaps and Secrets need no nodes to be deleted.
remedy: |
  Add the node group, or the whole eks module, to the `depends_on` of the controller's release or of the namespace. No
  apply is needed.
versions: The `endpoint` output of the kubernetes-engine module depends on the node pools from 4.1.0 to 43.x only.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/335
  - https://github.com/kubernetes/kubernetes/issues/60807
  - https://github.com/aws-ia/terraform-aws-eks-blueprints/issues/353

tests:
  - name: the-pool-is-never-deleted
    expect: clean
    hcl: |
      resource "google_container_cluster" "this" { remove_default_node_pool = true }
      resource "google_container_node_pool" "main" {
        cluster = google_container_cluster.this.id
        lifecycle { prevent_destroy = true }
      }
      resource "kubernetes_namespace_v1" "apps" {}
  - name: karpenter-on-fargate
    expect: {kubernetes_manifest.class: warning}
    hcl: |
      module "eks" {
        source = "terraform-aws-modules/eks/aws"
        version = "~> 20.31"
        cluster_name = "demo"
        fargate_profiles = { karpenter = {} }
      }
      resource "helm_release" "karpenter" { chart = "oci://public.ecr.aws/karpenter/karpenter" }
      resource "kubernetes_manifest" "class" {
        manifest = { apiVersion = "karpenter.k8s.aws/v1", kind = "EC2NodeClass" }
        depends_on = [helm_release.karpenter]
      }
  - name: self-managed-nodes
    expect: {kubernetes_ingress_v1.web: warning}
    hcl: |
      module "eks" {
        source = "terraform-aws-modules/eks/aws"
        version = "~> 20.31"
        cluster_name = "demo"
        self_managed_node_groups = { main = {} }
      }
      resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
      resource "kubernetes_ingress_v1" "web" {
        spec { ingress_class_name = "alb" }
        depends_on = [helm_release.controller]
      }
  - name: auto-mode
    expect: clean
    hcl: |
      module "eks" {
        source = "terraform-aws-modules/eks/aws"
        version = "~> 20.31"
        cluster_name = "demo"
        eks_managed_node_groups = { main = {} }
        cluster_compute_config = { enabled = true }
      }
      resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
      resource "kubernetes_ingress_v1" "web" {
        spec { ingress_class_name = "alb" }
        depends_on = [helm_release.controller]
      }
  - name: service-that-may-be-unclaimed
    expect: {helm_release.nginx: note}
    hcl: |
      resource "aws_eks_cluster" "this" { name = "demo" }
      resource "aws_eks_node_group" "main" { cluster_name = aws_eks_cluster.this.name }
      resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
      resource "helm_release" "nginx" { chart = "ingress-nginx" }
  - name: gke-module-44
    expect: {kubernetes_namespace.apps: warning}
    hcl: |
      module "gke" {
        source = "terraform-google-modules/kubernetes-engine/google"
        version = "44.0.0"
        remove_default_node_pool = true
      }
      provider "kubernetes" { host = module.gke.endpoint }
      resource "kubernetes_namespace" "apps" {}
  - name: gke-module-43
    expect: clean
    hcl: |
      module "gke" {
        source = "terraform-google-modules/kubernetes-engine/google"
        version = "43.0.0"
        remove_default_node_pool = true
      }
      provider "kubernetes" { host = module.gke.endpoint }
      resource "kubernetes_namespace" "apps" {}
  - name: gke-default-pool-stays
    expect: clean
    hcl: |
      module "gke" {
        source = "terraform-google-modules/kubernetes-engine/google"
        version = "44.0.0"
      }
      provider "kubernetes" { host = module.gke.endpoint }
      resource "kubernetes_namespace" "apps" {}
  - name: only-the-endpoint-is-referenced
    expect: {kubernetes_service_v1.api: warning}
    hcl: |
      variable "vpc_id" {}
      variable "subnet_ids" {}

      module "eks" {
        source                  = "terraform-aws-modules/eks/aws"
        version                 = "~> 20.31"
        cluster_name            = "demo"
        vpc_id                  = var.vpc_id
        subnet_ids              = var.subnet_ids
        eks_managed_node_groups = { main = {} }
      }

      provider "kubernetes" {
        host = module.eks.cluster_endpoint
      }

      provider "helm" {
        kubernetes = { host = module.eks.cluster_endpoint }
      }

      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        set        = [{ name = "clusterName", value = "demo" }]
      }

      resource "kubernetes_service_v1" "api" {
        metadata { name = "api" }
        spec {
          type                = "LoadBalancer"
          load_balancer_class = "service.k8s.aws/nlb"
          port { port = 443 }
        }
        depends_on = [helm_release.lb_controller]
      }
  - name: controller-depends-on-whole-module
    expect: clean
    hcl: |
      variable "vpc_id" {}
      variable "subnet_ids" {}

      module "eks" {
        source                  = "terraform-aws-modules/eks/aws"
        version                 = "~> 20.31"
        cluster_name            = "demo"
        vpc_id                  = var.vpc_id
        subnet_ids              = var.subnet_ids
        eks_managed_node_groups = { main = {} }
      }

      provider "kubernetes" {
        host = module.eks.cluster_endpoint
      }

      provider "helm" {
        kubernetes = { host = module.eks.cluster_endpoint }
      }

      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        set        = [{ name = "clusterName", value = "demo" }]
        depends_on = [module.eks]
      }

      resource "kubernetes_service_v1" "api" {
        metadata { name = "api" }
        spec {
          type                = "LoadBalancer"
          load_balancer_class = "service.k8s.aws/nlb"
          port { port = 443 }
        }
        depends_on = [helm_release.lb_controller]
      }
  - name: gke-namespace-unordered
    expect: {kubernetes_namespace_v1.apps: warning}
    hcl: |
      resource "google_container_cluster" "this" {
        name                     = "demo"
        initial_node_count       = 1
        remove_default_node_pool = true
        deletion_protection      = false
      }

      resource "google_container_node_pool" "main" {
        cluster    = google_container_cluster.this.id
        node_count = 2
      }

      provider "kubernetes" {
        host = "https://${google_container_cluster.this.endpoint}"
      }

      resource "kubernetes_namespace_v1" "apps" {
        metadata { name = "apps" }
      }
  - name: gke-namespace-depends-on-pool
    expect: clean
    hcl: |
      resource "google_container_cluster" "this" {
        name                     = "demo"
        initial_node_count       = 1
        remove_default_node_pool = true
        deletion_protection      = false
      }

      resource "google_container_node_pool" "main" {
        cluster    = google_container_cluster.this.id
        node_count = 2
      }

      provider "kubernetes" {
        host = "https://${google_container_cluster.this.endpoint}"
      }

      resource "kubernetes_namespace_v1" "apps" {
        metadata { name = "apps" }
        depends_on = [google_container_node_pool.main]
      }
  - name: plain-release-needs-no-nodes
    expect: clean
    hcl: |
      variable "cluster_role_arn" {}
      variable "subnet_ids" {}
      variable "node_role_arn" {}

      resource "aws_eks_cluster" "this" {
        name     = "demo"
        role_arn = var.cluster_role_arn
        vpc_config { subnet_ids = var.subnet_ids }
      }

      resource "aws_eks_node_group" "main" {
        cluster_name  = aws_eks_cluster.this.name
        node_role_arn = var.node_role_arn
        subnet_ids    = var.subnet_ids
        scaling_config {
          desired_size = 2
          min_size     = 2
          max_size     = 3
        }
      }

      provider "helm" {
        kubernetes = { host = aws_eks_cluster.this.endpoint }
      }

      resource "helm_release" "reloader" {
        name       = "reloader"
        repository = "https://stakater.github.io/stakater-charts"
        chart      = "reloader"
      }
  - name: the-pool-leads-its-node-class
    expect: {kubernetes_manifest.pool: warning, kubernetes_manifest.class: note}
    hcl: |
      resource "aws_eks_cluster" "this" {}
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
      resource "helm_release" "karpenter" {
        chart = "karpenter"
      }
      resource "kubernetes_manifest" "class" {
        manifest = {
          apiVersion = "karpenter.k8s.aws/v1"
          kind = "EC2NodeClass"
        }
        depends_on = [helm_release.karpenter]
      }
      resource "kubernetes_manifest" "pool" {
        manifest = {
          apiVersion = "karpenter.sh/v1"
          kind = "NodePool"
        }
        depends_on = [kubernetes_manifest.class]
      }
  - name: the-missing-edge-to-the-controller-leads
    expect: {kubernetes_ingress_v1.web: note}
    hcl: |
      resource "aws_eks_cluster" "this" {}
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
      resource "helm_release" "controller" {
        chart = "aws-load-balancer-controller"
      }
      resource "kubernetes_ingress_v1" "web" {
        spec {
          ingress_class_name = "alb"
        }
      }
