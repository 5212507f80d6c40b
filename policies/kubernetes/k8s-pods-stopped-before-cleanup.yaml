id: k8s-pods-stopped-before-cleanup
kind: blocker
severity: note
nature: accident
summary: The nodes, the pod network or DNS go while a delete still needs a running pod
covers: [k8s-nodes-destroyed-before-workloads, k8s-webhook-blocks-delete, k8s-cluster-destroyed-before-objects]

match:
  role: workload
  # k8s-nodes-destroyed-before-workloads follows these to their controller.
  where: "!lasts(@) && !(args.apply_only) && !has_role(@, 'karpenter-node-class')"
collect:
  pools:
    role: nodes
    where: same(facts.cluster_site, resource.facts.near_sites) && !before_some_nodes(resource) && hosts(@, resource) && !meant_to_stay(@) && !destroyed_before(@, resource)
  supports:
    type: helm_release
    where:
      - facts.operator_row.pods_need
      - same(facts.cluster_site, resource.facts.near_sites) && !(resource.facts.operator_row.pods_need) && same_cluster(@, resource)
      - "!destroyed_before(resource, @) && !destroyed_before(@, resource)"
      # One that the nodes depend on lasts as long as they do.
      - none: {all: [before_some_nodes(resource), exists: {role: nodes, destroyed_before: support}]}
    as: support
  # Only a Job needs a way out, to pull its image.
  gateways:
    type: google_compute_router_nat
    as: gateway
    where:
      - resource.facts.runs_uninstall_job && !destroyed_before(resource, @) && !destroyed_before(@, resource)
      - exists:
          type: google_container_cluster
          where:
            - same(facts.cluster_site, resource.facts.near_sites) && args.private_cluster_config.enable_private_nodes && runs_in(resource, @)
            - refers_to(args.network, referents(referents(gateway.args.router)[*].args.network))
let:
  needed: "[pools, supports, gateways][]"
when: needed
unless:
  # No depends_on can be written inside one registry module.
  - needed[?same(module.remote, resource.module.remote)]
label: "not ordered before {% if pools %}the nodes{% else %}what its pods need{% endif %}"
related:
  needed: can be deleted first
order: {then: needed}
fix:
  description: "{{ order_before(resource, needed) }}."
  safety: safe
variants:
  - with:
      operator:
        role: kind-server
        where: same(facts.cluster_site, resource.facts.near_sites) && held_by(resource, @)
        destroyed_after: resource
    message: >-
      {{ needed }} can be deleted before {{ operator }} has released {{ resource }}. The operator's pod then stops working,
      and the finalizer stays.
  - when: facts.runs_uninstall_job
    message: >-
      {{ needed }} can be deleted before {{ resource }}, whose uninstall runs a Job. That cannot run then, and the uninstall
      times out.
  - with:
      operator: {role: aws-controller, where: "same(facts.cluster_site, resource.facts.near_sites) && cleans_up_after(@, resource)", destroyed_after: resource}
    when: supports
    message: >-
      {{ needed }} can be deleted before {{ operator }} has cleaned up after {{ resource }}. The controller then cannot reach
      AWS, and its finalizer stays.
  - when: pools && has_role(@, 'namespace')
    message: >-
      {{ needed }} can be deleted before {{ resource }}. A namespace waits for its pods and for every API that pods serve,
      such as metrics, so it can stay Terminating until "context deadline exceeded".
  - when: pools && has_role(@, 'volume-claim')
    message: >-
      {{ needed }} can be deleted before {{ resource }}. No pod is then left to unmount and delete its volume, so the
      delete can hang or leave the disk.
  - when: stack.ephemeral && pools && type == 'helm_release' && !(facts.operator_row.definitions_only) && !(facts.operator_row.pods_need)
    ephemeral: note
    message: >-
      {{ needed }} can be deleted before {{ resource }}. If the chart has a delete hook, a finalizer or a volume, its
      uninstall then times out.

errors:
  - 'timed out waiting for the condition'
  - 'uninstallation completed with \d+ error\(s\): context deadline exceeded'
recovery: |
  Bring back a node group, and the network add-ons if they are gone, with `terraform apply -target`, then destroy again. If
  the cluster is about to go and the object owns nothing outside it, drop it with `terraform state rm`.

why: |
  A provider that is configured from a cluster orders its objects before the control plane, but not before node pools that
  are resources of their own, nor before the CNI or CoreDNS. Without those no operator, delete hook or volume driver runs.
remedy: |
  Add the node pool, and the releases or add-ons of the CNI and DNS, to the object's `depends_on`. No apply is needed.
evidence: reports
sources:
  - https://github.com/projectcalico/calico/issues/9220
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/335

tests:
  - name: namespace-on-oke
    ephemeral: true
    expect: {kubernetes_namespace_v1.app: warning}
    hcl: |
      resource "oci_containerengine_cluster" "main" {}
      resource "oci_containerengine_node_pool" "main" { cluster_id = oci_containerengine_cluster.main.id }
      provider "kubernetes" { host = oci_containerengine_cluster.main.endpoints[0].public_endpoint }
      resource "kubernetes_namespace_v1" "app" {}
  - name: ordered
    ephemeral: true
    expect: clean
    hcl: |
      resource "oci_containerengine_cluster" "main" {}
      resource "oci_containerengine_node_pool" "main" { cluster_id = oci_containerengine_cluster.main.id }
      provider "kubernetes" { host = oci_containerengine_cluster.main.endpoints[0].public_endpoint }
      resource "kubernetes_namespace_v1" "app" { depends_on = [oci_containerengine_node_pool.main] }
  - name: uninstall-job-with-the-cluster-from-a-variable
    expect: {helm_release.kyverno: note}
    hcl: |
      variable "cluster" {}
      resource "aws_eks_node_group" "main" { cluster_name = var.cluster }
      resource "helm_release" "kyverno" { chart = "kyverno" }
      resource "helm_release" "web" { chart = "web" }
  - name: unknown-chart-in-an-ephemeral-root
    ephemeral: true
    expect: {helm_release.web: note}
    hcl: |
      variable "cluster" {}
      resource "aws_eks_node_group" "main" { cluster_name = var.cluster }
      resource "helm_release" "web" { chart = "web" }
  - name: finalizer-and-the-pod-network
    expect: kubernetes_manifest.ceph
    hcl: |
      resource "helm_release" "cilium" { chart = "cilium" }
      resource "helm_release" "rook" { chart = "rook-ceph" }
      resource "kubernetes_manifest" "ceph" {
        manifest = { apiVersion = "ceph.rook.io/v1", kind = "CephCluster" }
        depends_on = [helm_release.rook]
      }
  - name: claim-on-talos-workers
    expect: kubernetes_persistent_volume_claim_v1.data
    hcl: |
      resource "talos_machine_bootstrap" "main" {}
      resource "hcloud_server" "worker" {}
      resource "kubernetes_persistent_volume_claim_v1" "data" {}
  - name: aks-keeps-its-default-pool
    ephemeral: true
    expect: clean
    hcl: |
      resource "azurerm_kubernetes_cluster" "main" {
        default_node_pool { name = "system" }
      }
      resource "azurerm_kubernetes_cluster_node_pool" "apps" { kubernetes_cluster_id = azurerm_kubernetes_cluster.main.id }
      resource "helm_release" "kyverno" {
        chart = "kyverno"
        depends_on = [azurerm_kubernetes_cluster.main]
      }
  - name: aks-default-pool-takes-no-workloads
    expect: helm_release.kyverno
    hcl: |
      resource "azurerm_kubernetes_cluster" "main" {
        default_node_pool { only_critical_addons_enabled = true }
      }
      resource "azurerm_kubernetes_cluster_node_pool" "apps" { kubernetes_cluster_id = azurerm_kubernetes_cluster.main.id }
      resource "helm_release" "kyverno" {
        chart = "kyverno"
        depends_on = [azurerm_kubernetes_cluster.main]
      }
  - name: uninstall-job-on-private-gke-nodes
    expect: helm_release.kyverno
    hcl: |
      resource "google_compute_network" "main" {}
      resource "google_compute_router" "main" { network = google_compute_network.main.id }
      resource "google_compute_router_nat" "main" { router = google_compute_router.main.name }
      resource "google_container_cluster" "main" {
        network = google_compute_network.main.id
        private_cluster_config { enable_private_nodes = true }
      }
      resource "helm_release" "kyverno" {
        chart = "kyverno"
        depends_on = [google_container_cluster.main]
      }
  - name: load-balancer-and-the-pod-network
    expect: kubernetes_ingress_v1.web
    hcl: |
      resource "helm_release" "cilium" { chart = "cilium" }
      resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
      resource "kubernetes_ingress_v1" "web" {
        spec { ingress_class_name = "alb" }
        depends_on = [helm_release.controller]
      }
