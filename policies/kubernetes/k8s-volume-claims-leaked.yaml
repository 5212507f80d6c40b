id: k8s-volume-claims-leaked
kind: leak
severity: note
nature: accident
summary: The disks of a StatefulSet stay in the account after its cluster is gone

match: {role: in-cluster, where: facts.claim_templates}
with:
  cluster:
    role: cluster
    where:
      - same(facts.cluster_site, resource.facts.near_sites) && runs_in(resource, @)
      # These take their disks with them.
      - "!contains(['azurerm_kubernetes_cluster', 'kind_cluster', 'rke_cluster'], type) && !takes_leftovers(@)"
let:
  classes: walk(facts.claim_templates)[?key == 'storageClassName' || key == 'storage_class_name'].value
unless:
  - contains(facts.claim_retention, 'Delete')
  - exists:
      role: namespace
      where: same(facts.cluster_site, resource.facts.near_sites) && in_namespace(resource, @)
  - exists:
      type: "kubernetes_storage_class*"
      where:
        - args.reclaim_policy == 'Retain'
        - >-
          same(args.metadata.name, classes) || refers_to(classes, @)
          || !classes && args.metadata.annotations."storageclass.kubernetes.io/is-default-class"
cause: facts.claim_templates[0]
label: nothing deletes these claims
message: >-
  The claims that {{ resource }} makes from its templates are never deleted. Their disks outlive {{ cluster }},
  unattached and billed.
fix: >-
  If the data may go, manage the namespace with kubernetes_namespace_v1, or set the claim retention policy's whenDeleted
  to Delete and apply.

why: |
  Claims made from volume claim templates belong to no release, and by default outlive their StatefulSet. Deleting the
  cluster does not delete the disks behind them. A namespace that Terraform manages takes its claims with it; one from
  `create_namespace` is never deleted.
remedy: |
  Manage the namespace with `kubernetes_namespace_v1` and make it depend on the CSI driver and the nodes, or set
  `when_deleted = "Delete"` and apply. Either deletes the data at destroy. A storage class with
  `reclaim_policy = "Retain"` says that the disks are meant to stay.
evidence: reproduced
sources:
  - https://github.com/eksctl-io/eksctl/issues/274
  - https://github.com/aws-samples/eks-workshop-v2/issues/458

tests:
  - name: stateful-sets
    expect: {kubernetes_stateful_set_v1.db: warning, kubernetes_manifest.db: warning}
    ephemeral: true
    hcl: |
      resource "aws_eks_cluster" "this" { name = "demo" }
      resource "kubernetes_stateful_set_v1" "db" {
        spec {
          volume_claim_template {
            spec { storage_class_name = "data" }
          }
        }
      }
      resource "kubernetes_manifest" "db" {
        manifest = { apiVersion = "apps/v1", kind = "StatefulSet", spec = { volumeClaimTemplates = [{ metadata = { name = "data" } }] } }
      }
  - name: claims-are-deleted
    expect: clean
    hcl: |
      resource "aws_eks_cluster" "this" { name = "demo" }
      resource "kubernetes_stateful_set_v1" "db" {
        spec {
          volume_claim_template {
            spec { storage_class_name = "data" }
          }
          persistent_volume_claim_retention_policy { when_deleted = "Delete" }
        }
      }
      resource "kubernetes_manifest" "db" {
        manifest = { apiVersion = "apps/v1", kind = "StatefulSet", spec = { volumeClaimTemplates = [{ spec = {} }], persistentVolumeClaimRetentionPolicy = { whenDeleted = "Delete" } } }
      }
  - name: disks-are-meant-to-stay
    expect: clean
    hcl: |
      resource "aws_eks_cluster" "this" { name = "demo" }
      resource "kubernetes_stateful_set_v1" "db" {
        spec {
          volume_claim_template {
            spec { storage_class_name = "data" }
          }
        }
      }
      resource "kubernetes_storage_class_v1" "data" {
        metadata { name = "data" }
        reclaim_policy = "Retain"
      }
  - name: cluster-is-elsewhere
    expect: clean
    hcl: |
      resource "kubernetes_stateful_set_v1" "db" {
        spec {
          volume_claim_template {
            spec { storage_class_name = "data" }
          }
        }
      }
  - name: empty-template
    expect: clean
    hcl: |
      resource "aws_eks_cluster" "this" { name = "demo" }
      resource "helm_release" "db" {
        chart = "db"
        values = ["volumeClaimTemplate: {}"]
      }
  - name: namespace-made-by-helm
    expect: {helm_release.monitoring: note}
    hcl: |
      variable "cluster_role_arn" {}
      variable "subnet_ids" {}

      resource "aws_eks_cluster" "this" {
        name     = "demo"
        role_arn = var.cluster_role_arn
        vpc_config { subnet_ids = var.subnet_ids }
      }

      provider "helm" {
        kubernetes = { host = aws_eks_cluster.this.endpoint }
      }

      resource "helm_release" "monitoring" {
        name             = "kube-prometheus-stack"
        repository       = "https://prometheus-community.github.io/helm-charts"
        chart            = "kube-prometheus-stack"
        namespace        = "monitoring"
        create_namespace = true
        values = [<<-YAML
          prometheus:
            prometheusSpec:
              storageSpec:
                volumeClaimTemplate:
                  spec:
                    resources: {requests: {storage: 50Gi}}
        YAML
        ]
      }
  - name: namespace-managed-here
    expect: clean
    hcl: |
      variable "cluster_role_arn" {}
      variable "subnet_ids" {}

      resource "aws_eks_cluster" "this" {
        name     = "demo"
        role_arn = var.cluster_role_arn
        vpc_config { subnet_ids = var.subnet_ids }
      }

      provider "helm" {
        kubernetes = { host = aws_eks_cluster.this.endpoint }
      }

      provider "kubernetes" {
        host = aws_eks_cluster.this.endpoint
      }

      resource "kubernetes_namespace_v1" "monitoring" {
        metadata { name = "monitoring" }
      }

      resource "helm_release" "monitoring" {
        name       = "kube-prometheus-stack"
        repository = "https://prometheus-community.github.io/helm-charts"
        chart      = "kube-prometheus-stack"
        namespace  = kubernetes_namespace_v1.monitoring.metadata[0].name
        values = [<<-YAML
          prometheus:
            prometheusSpec:
              storageSpec:
                volumeClaimTemplate:
                  spec:
                    resources: {requests: {storage: 50Gi}}
        YAML
        ]
      }
  - name: retained-class-by-id
    expect: clean
    hcl: |
      resource "aws_vpc" "v" {}
      resource "aws_subnet" "s" {
        vpc_id = aws_vpc.v.id
      }
      resource "aws_eks_cluster" "c" {
        name = "c"
        vpc_config {
          subnet_ids = [aws_subnet.s.id]
        }
      }
      provider "kubernetes" {
        host = aws_eks_cluster.c.endpoint
      }
      provider "helm" {
        kubernetes {
          host = aws_eks_cluster.c.endpoint
        }
      }
      provider "kubectl" {
        host = aws_eks_cluster.c.endpoint
      }
      resource "kubernetes_storage_class" "c" {
        metadata {
          name = "keep"
        }
        reclaim_policy = "Retain"
      }
      resource "kubernetes_stateful_set" "s" {
        spec {
          volume_claim_template {
            spec {
              storage_class_name = kubernetes_storage_class.c.id
            }
          }
        }
      }
