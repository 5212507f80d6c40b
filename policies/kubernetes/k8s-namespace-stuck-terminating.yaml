id: k8s-namespace-stuck-terminating
kind: blocker
severity: warning
summary: A namespace still holds a finalizer whose operator has been uninstalled

match: {role: namespace}
with:
  object:
    role: finalized
    where:
      - same(facts.cluster_site, resource.facts.near_sites)
      - facts.delete_waits == `false`
      - >-
        same([facts.namespace, facts.applications[*].namespace][], resource.args.metadata.name)
        || refers_to(facts.namespace, resource)
      - same_cluster(@, resource)
  operator: {role: operator, where: "same(facts.cluster_site, resource.facts.near_sites) && operates(@, object)"}
let:
  can_wait: "!(object.facts.waits_from) && !(object.args.apply_only)"
unless:
  - destroyed_before: operator
  - barrier_between(object, operator)
cause: object.args.wait
label: the delete returns at once
message: >-
  {{ operator }} can be uninstalled before it has released {{ object }}, whose delete does not wait.
  {{ resource }} then stays Terminating, and fails after 5 minutes with "context deadline exceeded".
related:
  object: keeps its finalizer
  operator: the operator, which can be gone by then
fix:
  description: >-
    {% if can_wait %}Set wait = true on {{ object }}{% else %}Put a time_sleep with a destroy_duration between
    {{ object }} and {{ operator }}{% endif %}, or let Helm create the namespace.
  safety: safe
  apply_first: true
  edits:
    - {in: object, when: can_wait, set: {wait: true}}

errors:
  - 'context deadline exceeded'
recovery: >-
  `kubectl describe namespace NAME` names the finalizers that remain. Install the operator again, or remove them with
  `kubectl patch`, then destroy again.

why: |
  Deleting a namespace waits for everything in it. An operator that runs in the namespace is uninstalled first, and so
  cannot remove a finalizer that is still there. Helm never deletes a namespace that `create_namespace` made.
remedy: |
  Set `wait = true` on the object and apply, or let Helm create the namespace. Stripping finalizers by hand frees the
  namespace, but skips the clean-up that they stand for.
evidence: reproduced
sources:
  - https://github.com/aws-ia/terraform-aws-eks-blueprints/issues/865
  - https://github.com/fluxcd/terraform-provider-flux/issues/91

tests:
  - name: argocd-apps-chart
    expect: {kubernetes_namespace.argocd: warning}
    hcl: |
      resource "kubernetes_namespace" "argocd" {
        metadata { name = "argocd" }
      }
      resource "helm_release" "argo" { chart = "argo-cd" }
      resource "helm_release" "apps" {
        chart = "argocd-apps"
        namespace = "argocd"
        wait = false
        values = [yamlencode({ applications = { root = { finalizers = ["resources-finalizer.argocd.argoproj.io"] } } })]
        depends_on = [helm_release.argo]
      }
  - name: flux-sync-chart
    expect: {kubernetes_namespace.flux: warning}
    hcl: |
      resource "kubernetes_namespace" "flux" {
        metadata { name = "flux-system" }
      }
      resource "helm_release" "flux" { chart = "flux2" }
      resource "helm_release" "sync" {
        chart = "flux2-sync"
        namespace = kubernetes_namespace.flux.id
        wait = false
        depends_on = [helm_release.flux]
      }
  - name: namespace-goes-before-the-operator
    expect: clean
    hcl: |
      resource "kubernetes_namespace" "argocd" {
        metadata { name = "argocd" }
        depends_on = [helm_release.argo]
      }
      resource "helm_release" "argo" { chart = "argo-cd" }
      resource "helm_release" "apps" {
        chart = "argocd-apps"
        namespace = "argocd"
        wait = false
        values = [yamlencode({ applications = { root = { finalizers = ["resources-finalizer.argocd.argoproj.io"] } } })]
      }
  - name: sleep-between
    expect: clean
    hcl: |
      resource "kubernetes_namespace" "argocd" {
        metadata { name = "argocd" }
      }
      resource "helm_release" "argo" { chart = "argo-cd" }
      resource "time_sleep" "prune" {
        destroy_duration = "2m"
        depends_on = [helm_release.argo]
      }
      resource "helm_release" "apps" {
        chart = "argocd-apps"
        namespace = "argocd"
        wait = false
        values = [yamlencode({ applications = { root = { finalizers = ["resources-finalizer.argocd.argoproj.io"] } } })]
        depends_on = [time_sleep.prune]
      }
  - name: application-left-in-argocd-namespace
    expect: {kubernetes_namespace_v1.argocd: warning}
    hcl: |
      terraform {
        required_providers {
          kubectl = { source = "alekc/kubectl", version = "~> 2.1" }
        }
      }

      resource "kubernetes_namespace_v1" "argocd" {
        metadata { name = "argocd" }
      }

      resource "helm_release" "argocd" {
        name       = "argo-cd"
        repository = "https://argoproj.github.io/argo-helm"
        chart      = "argo-cd"
        namespace  = kubernetes_namespace_v1.argocd.metadata[0].name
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
        depends_on = [helm_release.argocd]
      }
  - name: application-delete-waits
    expect: clean
    hcl: |
      terraform {
        required_providers {
          kubectl = { source = "alekc/kubectl", version = "~> 2.1" }
        }
      }

      resource "kubernetes_namespace_v1" "argocd" {
        metadata { name = "argocd" }
      }

      resource "helm_release" "argocd" {
        name       = "argo-cd"
        repository = "https://argoproj.github.io/argo-helm"
        chart      = "argo-cd"
        namespace  = kubernetes_namespace_v1.argocd.metadata[0].name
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
