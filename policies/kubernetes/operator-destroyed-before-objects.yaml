id: operator-destroyed-before-objects
kind: blocker
severity: note
nature: accident
summary: An operator, a CRD or a webhook's backend goes before the objects that need it
covers:
  - k8s-controller-destroyed-before-consumer
  - k8s-custom-resource-outlives-operator
  - k8s-karpenter-nodes-orphaned
  - k8s-module-depends-on-async-cleanup
  - k8s-webhook-blocks-delete

variants:
  - match: {role: kind-server, action: delete}
    collect:
      objects:
        role: custom-resource
        where: same(facts.cluster_site, resource.facts.near_sites) && action != 'delete' && action != 'forget' && held_by(@, resource)
    when: objects
    unless:
      # The operator only moves to another block.
      - exists: {role: kind-server, where: "same(facts.operator_row.name, resource.facts.operator_row.name) && action != 'delete'"}
      - change.created_as
    severity: error
    label: its objects stay
    message: >-
      {{ objects }} can never be deleted once {{ resource }} is gone, as nothing else removes the finalizer. If the chart
      takes its CRDs with it, the uninstall itself times out.
    related:
      objects: keeps a finalizer
    fix: Remove the objects first, or in the same change with a depends_on to the operator.

  - match: &object
      role: custom-resource
      # k8s-karpenter-nodes-orphaned judges a node class with its pool.
      where:
        none:
          all:
            - has_role(@, 'karpenter-node-class')
            - exists: {role: karpenter-pool, where: "same(facts.cluster_site, resource.facts.near_sites)"}
    with: &finalizer
      operator:
        role: kind-server
        where: same(facts.cluster_site, resource.facts.near_sites) && @ != resource && held_by(resource, @)
    let: &held
      kinds: unique(held_by(resource, operator)[*].kind)
      should_wait: facts.delete_waits == `false` && !(facts.waits_from)
    unless:
      - &swept
        exists: {role: object-sweeper, destroyed_before: operator}
      - exists: {role: kind-server, where: "same(facts.cluster_site, resource.facts.near_sites) && held_by(resource, @)", destroyed_after: resource}
    label: not ordered before its operator
    message: >-
      {{ resource }} can be deleted after {{ operator }} is gone, and then nothing removes the finalizer from its
      {{ kinds }}. Whatever waits for the object, or for its CRD or namespace, times out.
    related:
      operator: the operator, which can be uninstalled first
    order: {then: operator}
    fix:
      description: "{{ order_before(resource, operator) }}{% if should_wait %}, and set wait = true{% endif %}."
      safety: safe
      edits:
        - {when: should_wait, set: {wait: true}}

  - match: *object
    with: *finalizer
    let: *held
    when:
      - facts.delete_waits == `false` && !lasts(@)
      - destroyed_before: operator
    unless:
      - *swept
      - barrier_between(resource, operator) || namespace_waits(resource, operator)
      # k8s-namespace-stuck-terminating reports the namespace.
      - all:
          - has_role(@, 'finalized')
          - exists: {role: namespace, where: "same(args.metadata.name, [resource.facts.namespace, resource.facts.applications[*].namespace][])"}
    cause: args.wait
    label: the delete returns at once
    message: >-
      {{ operator }} can be uninstalled before it has released the {{ kinds }} of {{ resource }}, whose delete does not
      wait. The finalizer then stays, and holds up the CRD and the namespace.
    related:
      operator: the operator, which is uninstalled a second later
    fix:
      description: >-
        {% if should_wait %}Set wait = true{% else %}Require {{ resource.provider.source }} {{ resource.facts.waits_from }}
        or later and set wait = true, or put a time_sleep with a destroy_duration between the two{% endif %}.
      safety: safe
      apply_first: true
      edits:
        - {when: should_wait, set: {wait: true}}

  - match: {role: custom-resource, where: "!lasts(@)"}
    with:
      operator:
        role: kind-server
        where: same(facts.cluster_site, resource.facts.near_sites) && facts.operator_row.lingering && served_kinds(resource, @)
        destroyed_after: resource
    let:
      kinds: unique(served_kinds(resource, operator)[?contains(operator.facts.operator_row.lingering, kind)].kind)
    when: kinds
    unless:
      - *swept
      - barrier_between(resource, operator)
    label: the delete does not wait for what it owns
    message: >-
      {{ operator }} can be uninstalled while it still cleans up after the {{ kinds }} of {{ resource }}. What that
      owns keeps its finalizers, and holds up the namespace.
    related:
      operator: the operator, which is uninstalled a second later
    fix: Put a time_sleep with a destroy_duration between the two, or a destroy-time hook that waits for what it owns.

  - match:
      role: custom-resource
      where: type == 'helm_release' && !lasts(@) && !(facts.operator_row.uninstall_job) && !certainly(facts.chart_templates) && held_by(@, @)
    unless:
      - destroy_provisioners
      - exists: {role: object-sweeper, destroyed_before: resource}
    label: holds an operator and its objects
    message: >-
      Uninstalling {{ resource }} deletes the operator together with objects that have its finalizer, so it can time out.
    fix: Move the objects to a release or a manifest of their own that depends on this one.

  - match: {role: custom-resource, where: "!lasts(@)"}
    with:
      operator:
        role: kind-server
        where: same(facts.cluster_site, resource.facts.near_sites) && @ != resource && served_kinds(resource, @) && !destroyed_before(@, resource)
    let:
      kinds: unique(served_kinds(resource, operator)[*].kind)
    unless:
      - exists: {role: kind-server, where: "same(facts.cluster_site, resource.facts.near_sites) && served_kinds(resource, @)", destroyed_after: resource}
    label: not ordered before its CRD
    message: >-
      {{ resource }} can be deleted after {{ operator }}. If the definition of {{ kinds }} goes with that, the delete fails
      on an unknown kind, and so can the next create.
    related:
      operator: defines the kind, and can be deleted first
    order: {then: operator}
    fix:
      description: "{{ order_before(resource, operator) }}."
      safety: safe

  - match:
      type: ["kubernetes_*_webhook_configuration*", "kubernetes_api_service*", kubernetes_manifest, kubectl_manifest]
      where: facts.webhook_services && !lasts(@)
    collect:
      backends:
        type: ["kubernetes_deployment*", kubernetes_service, kubernetes_service_v1, helm_release]
        where:
          - same(facts.cluster_site, resource.facts.near_sites) && same_cluster(@, resource)
          - same(not_null(args.metadata.name, args.name), resource.facts.webhook_services[*].name)
          - same(facts.namespace, resource.facts.webhook_services[*].namespace)
          - "!destroyed_before(resource, @) && !destroyed_before(@, resource)"
    when: backends
    label: not ordered before what answers it
    message: >-
      {{ resource }} can stay registered after {{ backends }} is gone. Until it goes too, the deletes that the API server
      has to pass through it fail or hang.
    related:
      backends: answers its calls, and can be deleted first
    order: {then: backends}
    fix:
      description: "{{ order_before(resource, backends) }}."
      safety: safe

errors:
  - Timed out when waiting for resource .* to be deleted
  - unable to build kubernetes objects for delete.*no matches for kind
  - isn't valid for cluster, check the APIVersion and Kind fields
recovery: |
  Install the operator again with `terraform apply -target`, let it release the objects, and destroy again. If the cluster
  is about to go and nothing outside it hangs on the object, remove its finalizers with `kubectl patch`, or drop it with
  `terraform state rm`.

why: |
  Nothing in a custom resource refers to the release that serves it, so Terraform deletes both at once. The API group says
  which release that is: by the table `operators`, by a CRD in the same root, or by a chart that is named like the group.
  Objects are read from manifests, raw charts, `extraObjects` and the templates of local charts.
remedy: |
  Make the object depend on the operator's release, not only on one that holds the CRDs. Its delete has to wait too: set
  `wait = true` on a `kubectl_manifest`, and apply.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-helm/issues/939
  - https://github.com/hashicorp/terraform-provider-helm/issues/593

tests:
  - name: flux-from-its-data-sources
    expect: kubectl_manifest.sync
    hcl: |
      data "flux_install" "main" {}
      data "flux_sync" "main" {}
      data "kubectl_file_documents" "install" { content = data.flux_install.main.content }
      data "kubectl_file_documents" "sync" { content = data.flux_sync.main.content }
      resource "kubectl_manifest" "install" {
        for_each  = data.kubectl_file_documents.install.manifests
        yaml_body = each.value
      }
      resource "kubectl_manifest" "sync" {
        for_each  = data.kubectl_file_documents.sync.manifests
        yaml_body = each.value
      }
  - name: topic-unordered
    expect: {kubernetes_manifest.orders: note}
    hcl: &topic |
      resource "helm_release" "strimzi" { chart = "strimzi-kafka-operator" }
      resource "kubernetes_manifest" "orders" {
        manifest = { apiVersion = "kafka.strimzi.io/v1beta2", kind = "KafkaTopic" }
      }
  - name: topic-ordered
    expect: clean
    ephemeral: true
    hcl: |
      resource "helm_release" "strimzi" { chart = "strimzi-kafka-operator" }
      resource "kubernetes_manifest" "orders" {
        manifest = { apiVersion = "kafka.strimzi.io/v1beta2", kind = "KafkaTopic" }
        depends_on = [helm_release.strimzi]
      }
  - name: topic-in-an-ephemeral-root
    ephemeral: true
    expect: {kubernetes_manifest.orders: warning}
    hcl: *topic
  - name: operator-removed-alone
    expect: {helm_release.strimzi: error}
    base: *topic
    hcl: |
      resource "kubernetes_manifest" "orders" {
        manifest = { apiVersion = "kafka.strimzi.io/v1beta2", kind = "KafkaTopic" }
      }
  - name: ordered-before-the-crds-only
    expect: kubectl_manifest.model
    hcl: |
      resource "helm_release" "crds" { chart = "kserve-crd" }
      resource "helm_release" "kserve" { chart = "kserve" }
      resource "kubectl_manifest" "model" {
        yaml_body = yamlencode({ apiVersion = "serving.kserve.io/v1beta1", kind = "InferenceService" })
        depends_on = [helm_release.crds]
      }
  - name: delete-does-not-wait
    expect: helm_release.runners
    hcl: |
      resource "helm_release" "controller" { chart = "gha-runner-scale-set-controller" }
      resource "helm_release" "runners" {
        chart = "gha-runner-scale-set"
        wait = false
        depends_on = [helm_release.controller]
      }
  - name: sleep-between
    expect: clean
    hcl: |
      resource "helm_release" "crossplane" { chart = "crossplane" }
      resource "time_sleep" "cleanup" {
        destroy_duration = "2m"
        depends_on = [helm_release.crossplane]
      }
      resource "kubectl_manifest" "bucket" {
        yaml_body = yamlencode({ apiVersion = "s3.aws.upbound.io/v1beta1", kind = "Bucket" })
        depends_on = [time_sleep.cleanup]
      }
  - name: application-set
    expect: kubernetes_manifest.addons
    hcl: |
      resource "helm_release" "argo" { chart = "argo-cd" }
      resource "kubernetes_manifest" "addons" {
        manifest = { apiVersion = "argoproj.io/v1alpha1", kind = "ApplicationSet" }
        depends_on = [helm_release.argo]
      }
  - name: another-operator-of-the-same-group
    expect: clean
    hcl: |
      resource "helm_release" "argo" { chart = "argo-cd" }
      resource "kubernetes_manifest" "web" {
        manifest = { apiVersion = "argoproj.io/v1alpha1", kind = "Rollout" }
      }
  - name: objects-in-the-operators-release
    expect: helm_release.keda
    hcl: |
      resource "helm_release" "keda" {
        chart = "keda"
        values = [yamlencode({ extraObjects = [{ apiVersion = "keda.sh/v1alpha1", kind = "ClusterTriggerAuthentication" }] })]
      }
  - name: raw-chart
    expect: helm_release.issuer
    hcl: |
      resource "helm_release" "cert_manager" { chart = "cert-manager" }
      resource "helm_release" "issuer" {
        chart = "raw"
        values = [yamlencode({ resources = [{ apiVersion = "cert-manager.io/v1", kind = "ClusterIssuer" }] })]
      }
  - name: local-chart
    expect: helm_release.issuer
    files:
      main.tf: &local |
        resource "helm_release" "cert_manager" { chart = "cert-manager" }
        resource "helm_release" "issuer" { chart = "./issuer" }
      issuer/templates/issuer.yaml: |
        apiVersion: cert-manager.io/v1
        kind: ClusterIssuer
        metadata: {name: "{{ .Values.name }}"}
  - name: local-chart-under-a-condition
    expect: clean
    files:
      main.tf: *local
      issuer/templates/issuer.yaml: |
        {{- if .Values.enabled }}
        apiVersion: cert-manager.io/v1
        kind: ClusterIssuer
        {{- end }}
  - name: chart-named-like-the-group
    expect: kustomization_resource.widget
    hcl: |
      resource "helm_release" "operator" { chart = "widgets-operator" }
      resource "helm_release" "other" { chart = "gadgets-operator" }
      resource "kustomization_resource" "widget" {
        manifest = jsonencode({ apiVersion = "widgets.example.com/v1", kind = "Widget" })
      }
  - name: known-group-is-not-guessed
    expect: clean
    hcl: |
      resource "helm_release" "grafana" { chart = "grafana" }
      resource "kubernetes_manifest" "board" {
        manifest = { apiVersion = "grafana.integreatly.org/v1beta1", kind = "GrafanaDashboard" }
      }
  - name: crd-in-the-root
    expect: kubectl_manifest.widget
    hcl: |
      resource "kubectl_manifest" "crd" {
        yaml_body = yamlencode({
          apiVersion = "apiextensions.k8s.io/v1"
          kind = "CustomResourceDefinition"
          spec = { group = "example.com", names = { kind = "Widget" } }
        })
      }
      resource "kubectl_manifest" "widget" {
        yaml_body = yamlencode({ apiVersion = "example.com/v1", kind = "Widget" })
      }
  - name: an-older-rule-reports-it
    expect: clean
    hcl: |
      resource "helm_release" "keda" { chart = "keda" }
      resource "kubernetes_manifest" "scaler" {
        manifest = { apiVersion = "keda.sh/v1alpha1", kind = "ScaledObject" }
      }
  - name: webhook-outlives-its-backend
    expect: kubernetes_validating_webhook_configuration_v1.guard
    hcl: |
      resource "helm_release" "guard" {
        name = "guard"
        namespace = "policy"
        chart = "guard"
      }
      resource "kubernetes_validating_webhook_configuration_v1" "guard" {
        webhook {
          client_config {
            service {
              name = "guard"
              namespace = "policy"
            }
          }
          rule { operations = ["DELETE"] }
        }
      }
