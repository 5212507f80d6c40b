id: k8s-workloads-destroyed-with-cluster
kind: blocker
severity: note
summary: Workloads are deleted one by one before their cluster, and one that is stuck keeps the cluster running

match:
  role: cluster
collect:
  workloads:
    role: workload
    where: same(facts.cluster_site, resource.facts.near_sites) && destroyed_before(provider, resource)
when: workloads && !lasts(@)
label: waits for every workload
message: >-
  Destroy deletes {{ workloads | counted('workload') }} before it starts on {{ resource }}, and one that is stuck keeps
  the cluster running.
related:
  workloads: deleted, and waited for, first
fix: Keep the cluster and its workloads in separate root modules, and destroy the workloads first.

errors:
  - 'Kubernetes cluster unreachable: (Get|the server)'
recovery: >-
  Drop the objects that own nothing in the cloud with `terraform state rm`, and destroy again. They go with the cluster.

why: |
  Terraform deletes each in-cluster object and waits for it, although deleting the cluster would remove them all. That
  costs minutes, and one stuck finalizer or lost connection stops the destroy. The layout is common and often works.
remedy: |
  Split the cluster and its workloads into two states. To skip the deletes instead, drop objects from the state before
  the destroy (`destroylint teardown --forget`), but never those that own cloud resources (LoadBalancer Services,
  Ingresses, volume claims, Karpenter pools) or their controllers: those would be orphaned.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform/issues/23547
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/978

tests:
  - name: cluster-and-workloads-in-one-state
    expect: {module.eks: note}
    hcl: |
      variable "vpc_id" {}
      variable "subnet_ids" {}

      module "eks" {
        source       = "terraform-aws-modules/eks/aws"
        version      = "~> 20.31"
        cluster_name = "demo"
        vpc_id       = var.vpc_id
        subnet_ids   = var.subnet_ids
      }

      provider "kubernetes" {
        host = module.eks.cluster_endpoint
      }

      provider "helm" {
        kubernetes = { host = module.eks.cluster_endpoint }
      }

      resource "kubernetes_namespace_v1" "keda" {
        metadata { name = "keda" }
      }

      resource "helm_release" "keda" {
        name       = "keda"
        repository = "https://kedacore.github.io/charts"
        chart      = "keda"
        namespace  = kubernetes_namespace_v1.keda.metadata[0].name
      }
  - name: cluster-read-from-data-source
    expect: clean
    hcl: |
      data "aws_eks_cluster" "this" {
        name = "demo"
      }

      provider "helm" {
        kubernetes = { host = data.aws_eks_cluster.this.endpoint }
      }

      resource "helm_release" "keda" {
        name       = "keda"
        repository = "https://kedacore.github.io/charts"
        chart      = "keda"
      }
  - name: only-aws-auth
    expect: clean
    hcl: |
      variable "cluster_role_arn" {}
      variable "subnet_ids" {}
      variable "deploy_role_arn" {}

      resource "aws_eks_cluster" "this" {
        name     = "demo"
        role_arn = var.cluster_role_arn
        vpc_config { subnet_ids = var.subnet_ids }
      }

      provider "kubernetes" {
        host = aws_eks_cluster.this.endpoint
      }

      resource "kubernetes_config_map_v1_data" "aws_auth" {
        force = true
        metadata {
          name      = "aws-auth"
          namespace = "kube-system"
        }
        data = {
          mapRoles = yamlencode([{ rolearn = var.deploy_role_arn, username = "deploy", groups = ["system:masters"] }])
        }
      }
  - name: network-cluster-and-charts-in-one-state
    expect: {module.eks: note}
    hcl: |
      module "vpc" {
        source  = "terraform-aws-modules/vpc/aws"
        version = "~> 5.0"
      }

      module "eks" {
        source       = "terraform-aws-modules/eks/aws"
        version      = "~> 20.0"
        cluster_name = "nightly"
        vpc_id       = module.vpc.vpc_id
        subnet_ids   = module.vpc.private_subnets
      }

      provider "helm" {
        kubernetes = {
          host = module.eks.cluster_endpoint
        }
      }

      resource "helm_release" "metrics" {
        name  = "metrics"
        chart = "metrics-server"
      }
