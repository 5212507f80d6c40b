id: k8s-gitops-apps-not-cascaded
kind: leak
severity: note
summary: Deleting a GitOps application leaves what it deployed running until the cluster goes

match: {role: in-cluster}
with:
  cluster: {role: cluster, where: "same(facts.cluster_site, resource.facts.near_sites) && runs_in(resource, @)"}
message: >-
  Deleting {{ resource }} leaves all that it deployed in {{ cluster }}. Any load balancers and volumes among that are
  orphaned with the cluster, and can block the network.
variants:
  - match:
      where: >-
        facts.applications[?!cascades && (destination.name == 'in-cluster'
        || matches(not_null(destination.server, ''), '^https://kubernetes\.default\b'))]
    label: has no finalizer
    fix: >-
      Add resources-finalizer.argocd.argoproj.io to the Application's finalizers, let its delete wait, and order it before
      Argo CD and the load balancer controller. From then on, removing the Application deletes its workloads and claims.
  - match:
      where: >-
        facts.manifests[?kind == 'Kustomization' && contains(apiVersion, '.toolkit.fluxcd.io/') && spec.prune == `false`
        && !is_set(spec.kubeConfig) && !contains(['Delete', 'WaitForTermination'], spec.deletionPolicy)]
    label: does not prune
    fix: >-
      Set prune to true, let the delete wait, and order it before Flux and the load balancer controller. From then on,
      removing the Kustomization deletes its workloads and claims.

why: |
  An Argo CD Application without its finalizer, or a Flux Kustomization that does not prune, is deleted alone. What it
  deploys cannot be seen from Terraform, so this matters only if that includes load balancers or volumes.
remedy: |
  Add the finalizer (or prune), let the delete wait, order the application before its operator and the load balancer
  controller, and apply.
evidence: source
sources:
  - https://argo-cd.readthedocs.io/en/release-3.3/user-guide/app_deletion/
  - https://github.com/aws-ia/terraform-aws-eks-blueprints/issues/1114

tests:
  - name: chart-and-kustomization
    expect: {helm_release.apps: note, kubernetes_manifest.sync: note}
    hcl: |
      resource "aws_eks_cluster" "this" { name = "demo" }
      resource "helm_release" "apps" {
        chart = "argocd-apps"
        values = [yamlencode({ applications = [{ destination = { name = "in-cluster" } }] })]
      }
      resource "kubernetes_manifest" "sync" {
        manifest = { apiVersion = "kustomize.toolkit.fluxcd.io/v1", kind = "Kustomization", spec = { prune = false } }
      }
  - name: another-cluster-or-pruned
    expect: clean
    hcl: |
      resource "aws_eks_cluster" "this" { name = "demo" }
      resource "kubernetes_manifest" "app" {
        manifest = { apiVersion = "argoproj.io/v1alpha1", kind = "Application", spec = { destination = { server = "https://other.example.com" } } }
      }
      resource "kubernetes_manifest" "sync" {
        manifest = { apiVersion = "kustomize.toolkit.fluxcd.io/v1", kind = "Kustomization", spec = { prune = true } }
      }
  - name: application-without-finalizer
    expect: {kubectl_manifest.root_app: note}
    hcl: |
      variable "cluster_role_arn" {}
      variable "subnet_ids" {}

      terraform {
        required_providers {
          kubectl = { source = "alekc/kubectl", version = "~> 2.1" }
        }
      }

      resource "aws_eks_cluster" "this" {
        name     = "demo"
        role_arn = var.cluster_role_arn
        vpc_config { subnet_ids = var.subnet_ids }
      }

      provider "helm" {
        kubernetes = { host = aws_eks_cluster.this.endpoint }
      }

      resource "helm_release" "argocd" {
        name       = "argo-cd"
        repository = "https://argoproj.github.io/argo-helm"
        chart      = "argo-cd"
      }

      resource "kubectl_manifest" "root_app" {
        yaml_body = yamlencode({
          apiVersion = "argoproj.io/v1alpha1"
          kind       = "Application"
          metadata   = { name = "root", namespace = "argocd" }
          spec = {
            project     = "default"
            source      = { repoURL = "https://git.example.com/apps.git", path = "." }
            destination = { server = "https://kubernetes.default.svc" }
          }
        })
        wait       = true
        depends_on = [helm_release.argocd]
      }
  - name: application-with-finalizer
    expect: clean
    hcl: |
      variable "cluster_role_arn" {}
      variable "subnet_ids" {}

      terraform {
        required_providers {
          kubectl = { source = "alekc/kubectl", version = "~> 2.1" }
        }
      }

      resource "aws_eks_cluster" "this" {
        name     = "demo"
        role_arn = var.cluster_role_arn
        vpc_config { subnet_ids = var.subnet_ids }
      }

      provider "helm" {
        kubernetes = { host = aws_eks_cluster.this.endpoint }
      }

      resource "helm_release" "argocd" {
        name       = "argo-cd"
        repository = "https://argoproj.github.io/argo-helm"
        chart      = "argo-cd"
      }

      resource "kubectl_manifest" "root_app" {
        yaml_body = yamlencode({
          apiVersion = "argoproj.io/v1alpha1"
          kind       = "Application"
          metadata   = { name = "root", namespace = "argocd", finalizers = ["resources-finalizer.argocd.argoproj.io"] }
          spec = {
            project     = "default"
            source      = { repoURL = "https://git.example.com/apps.git", path = "." }
            destination = { server = "https://kubernetes.default.svc" }
          }
        })
        wait       = true
        depends_on = [helm_release.argocd]
      }
