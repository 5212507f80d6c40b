id: k8s-operator-namespace-not-emptied
kind: blocker
severity: note
nature: accident
summary: An operator's own namespace holds objects with its finalizer that are not in the state
covers: [k8s-namespace-stuck-terminating]

match: {role: namespace, where: stack.ephemeral && !destroy_provisioners}
unless:
  - exists: {role: object-sweeper, destroyed_before: resource}
label: deleted after the operator in it
related:
  operator: the operator, which is gone by then
fix: >-
  Let Helm create the namespace, which it then never deletes, or delete those objects in a destroy-time provisioner that
  runs before the operator goes.
variants:
  - with:
      operator:
        type: helm_release
        where:
          - facts.operator_row.fills_namespace
          - same(facts.cluster_site, resource.facts.near_sites) && in_namespace(@, resource) && same_cluster(@, resource)
    unless:
      - destroyed_before: operator
      - exists: {role: barrier, destroyed_before: operator}
      # Where the state holds its objects, operator-destroyed-before-objects judges the order.
      - exists: {role: custom-resource, where: "same(facts.cluster_site, operator.facts.near_sites) && @ != operator && held_by(@, operator)"}
    message: >-
      {{ resource }} can stay Terminating, because {{ operator }} goes first and nothing else removes the finalizers from the
      {{ operator.facts.operator_row.fills_namespace }} in it.
  - with:
      operator: {block: data, type: flux_sync, where: "same(not_null(args.namespace, 'flux-system'), resource.args.metadata.name)"}
    related:
      operator: gives the objects with a finalizer
    message: >-
      {{ resource }} can stay Terminating, because Flux can be deleted before it has released the sources and Kustomizations
      in it.
    fix: Delete those objects, or run `flux uninstall`, in a destroy-time provisioner that runs before Flux goes.

errors:
  - context deadline exceeded
recovery: |
  `kubectl describe namespace NAME` names the finalizers that remain. Install the operator again, or remove them with
  `kubectl patch`, then destroy again.

why: |
  A GitOps tool or a storage operator keeps its objects in its own namespace, also those that Terraform did not make. The
  release is uninstalled first, and the namespace then waits for finalizers that nothing removes.
remedy: |
  Use `create_namespace` in place of a managed namespace, or delete the objects before the operator.
evidence: reports
sources:
  - https://github.com/aws-ia/terraform-aws-eks-blueprints/issues/865
  - https://github.com/fluxcd/terraform-provider-flux/issues/91

tests:
  - name: managed-namespace
    ephemeral: true
    expect: {kubernetes_namespace_v1.argocd: warning}
    hcl: &argo |
      resource "kubernetes_namespace_v1" "argocd" {
        metadata { name = "argocd" }
      }
      resource "helm_release" "argo" {
        chart = "argo-cd"
        namespace = kubernetes_namespace_v1.argocd.metadata[0].name
      }
  - name: made-by-helm
    ephemeral: true
    expect: clean
    hcl: |
      resource "helm_release" "argo" {
        chart = "argo-cd"
        namespace = "argocd"
        create_namespace = true
      }
  - name: not-ephemeral
    expect: clean
    hcl: *argo
  - name: flux-from-manifests
    ephemeral: true
    expect: kubernetes_namespace_v1.flux
    hcl: |
      data "flux_sync" "main" {}
      resource "kubernetes_namespace_v1" "flux" {
        metadata { name = "flux-system" }
      }
