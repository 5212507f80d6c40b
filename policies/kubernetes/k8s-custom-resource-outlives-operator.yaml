id: k8s-custom-resource-outlives-operator
kind: blocker
severity: warning
summary: An operator is uninstalled while its custom resources still carry its finalizer

match: {role: finalized}
with:
  operator: {role: operator, where: "same(facts.cluster_site, resource.facts.near_sites) && operates(@, resource)"}
let:
  should_wait: facts.delete_waits == `false` && !(facts.waits_from) && !(args.apply_only)
unless:
  - exists: {role: operator, where: "same(facts.cluster_site, resource.facts.near_sites) && operates(@, resource)", destroyed_after: resource}
  - args.apply_only
label: not ordered before its operator
message: >-
  {{ resource }} can be deleted after {{ operator }} is gone, and only {{ resource.facts.needs_operator }} removes its
  finalizer. Whatever waits for the object, or for its CRD or namespace, then times out.
related:
  operator: the operator, which can be uninstalled first
order: {then: operator}
fix:
  description: "{{ order_before(resource, operator) }}."
  safety: safe
variants:
  - when: should_wait
    fix:
      description: "{{ order_before(resource, operator) }}, and set wait = true."
      safety: safe
      apply_first: true
      edits:
        - set: {wait: true}
  - {}

errors:
  - 'Timed out when waiting for resource .* to be deleted'
  - 'uninstallation completed with \d+ error\(s\): context deadline exceeded'
recovery: >-
  Install the operator again with `terraform apply -target`, or remove the object's finalizers with `kubectl patch`, then
  destroy again.

why: |
  KEDA puts a finalizer on each ScaledObject and ScaledJob, and Flux on each Kustomization, HelmRelease and
  GitRepository. An Argo CD Application has one if its author lists it. An edge to a release that holds only the CRDs
  does not keep the operator running.
remedy: |
  Add the operator's release to the manifest's `depends_on`. For a `kubectl_manifest` also set `wait = true`, and apply.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-helm/issues/939
  - https://github.com/fluxcd/flux2/issues/632

tests:
  - name: flux-and-argo
    expect: {kubernetes_manifest.source: warning, kubectl_manifest.app: warning}
    hcl: |
      resource "helm_release" "flux" { chart = "flux2" }
      resource "helm_release" "argo" { chart = "argo-cd" }
      resource "kubernetes_manifest" "source" {
        manifest = { apiVersion = "source.toolkit.fluxcd.io/v1", kind = "GitRepository" }
      }
      resource "kubectl_manifest" "app" {
        yaml_body = yamlencode({ apiVersion = "argoproj.io/v1alpha1", kind = "Application", metadata = { namespace = "argocd", finalizers = ["resources-finalizer.argocd.argoproj.io"] } })
      }
  - name: only-the-crds-are-reached
    expect: {kubernetes_manifest.job: warning}
    hcl: |
      resource "helm_release" "keda" { chart = "keda" }
      resource "helm_release" "crds" { chart = "keda-crds" }
      resource "kubernetes_manifest" "job" {
        manifest = { apiVersion = "keda.sh/v1alpha1", kind = "ScaledJob" }
        depends_on = [helm_release.crds]
      }
  - name: no-finalizer-or-no-operator
    expect: clean
    hcl: |
      resource "helm_release" "argo" { chart = "argo-cd" }
      resource "kubernetes_manifest" "app" {
        manifest = { apiVersion = "argoproj.io/v1alpha1", kind = "Application" }
      }
      resource "kubernetes_manifest" "job" {
        manifest = { apiVersion = "keda.sh/v1alpha1", kind = "ScaledJob" }
      }
  - name: scaled-object-unordered
    expect: {kubernetes_manifest.scaler: warning}
    hcl: |
      resource "helm_release" "keda" {
        name       = "keda"
        repository = "https://kedacore.github.io/charts"
        chart      = "keda"
      }

      resource "kubernetes_manifest" "scaler" {
        manifest = {
          apiVersion = "keda.sh/v1alpha1"
          kind       = "ScaledObject"
          metadata   = { name = "worker", namespace = "default" }
          spec = {
            scaleTargetRef = { name = "worker" }
            triggers       = [{ type = "cpu", metricType = "Utilization", metadata = { value = "60" } }]
          }
        }
      }
  - name: scaled-object-ordered
    expect: clean
    hcl: |
      resource "helm_release" "keda" {
        name       = "keda"
        repository = "https://kedacore.github.io/charts"
        chart      = "keda"
      }

      resource "kubernetes_manifest" "scaler" {
        manifest = {
          apiVersion = "keda.sh/v1alpha1"
          kind       = "ScaledObject"
          metadata   = { name = "worker", namespace = "default" }
          spec = {
            scaleTargetRef = { name = "worker" }
            triggers       = [{ type = "cpu", metricType = "Utilization", metadata = { value = "60" } }]
          }
        }
        depends_on = [helm_release.keda]
      }
