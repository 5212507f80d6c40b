id: k8s-cluster-destroyed-before-objects
kind: blocker
severity: note
nature: accident
summary: A provider reads a kubeconfig, so nothing orders its objects before the cluster that the same root builds
covers: [k8s-load-balancer-blocks-vpc, hard-coded-name-loses-order]

match:
  role: workload
  where:
    - "!lasts(@) && !is_set(facts.connection.host)"
    - is_set(facts.connection.path) || is_set(facts.connection.context)
label: not ordered before the cluster
message: >-
  {{ cluster }} can be deleted before {{ resource }}. If {{ resource.provider }} points at that cluster, the delete then
  hangs or finds no server.
related:
  cluster: can be deleted first
unless:
  - exists: {role: cluster, destroyed_after: resource}
  - exists: {block: unread, role: cluster-module, destroyed_after: resource}
order: {then: cluster}
fix:
  description: "{{ order_before(resource, cluster) }}, or configure the provider from the cluster's attributes."
  safety: unsafe
variants:
  - with:
      cluster: {role: cluster, where: "!destroyed_before(@, resource) && !meant_to_stay(@)"}
  - with:
      cluster: {block: unread, role: cluster-module, where: "possibly(!destroyed_before(@, resource))"}

errors:
  - Kubernetes cluster unreachable
recovery: If the cluster is gone, its objects went with it. Drop them with `terraform state rm`, and destroy again.

why: |
  A path or a context is only text, so it gives no edge. Terraform deletes the cluster's servers while it is still waiting
  for objects in the cluster.
remedy: |
  Configure the provider from the cluster's attributes, or add the cluster to the object's `depends_on`. No apply is needed.
evidence: reports
sources:
  - https://github.com/mysticaltech/terraform-hcloud-kube-hetzner/issues/2013
  - https://github.com/hashicorp/terraform-provider-helm/issues/751

tests:
  - name: kubeconfig
    expect: {kubernetes_namespace_v1.app: note}
    hcl: |
      resource "linode_lke_cluster" "main" {}
      provider "kubernetes" { config_path = "kubeconfig.yaml" }
      resource "kubernetes_namespace_v1" "app" {}
  - name: ordered
    expect: clean
    hcl: |
      resource "linode_lke_cluster" "main" {}
      provider "kubernetes" { config_path = "kubeconfig.yaml" }
      resource "kubernetes_namespace_v1" "app" { depends_on = [linode_lke_cluster.main] }
  - name: kubeconfig-written-from-the-cluster
    expect: clean
    hcl: |
      resource "linode_lke_cluster" "main" {}
      resource "local_file" "kubeconfig" {
        filename = "kubeconfig.yaml"
        content = linode_lke_cluster.main.kubeconfig
      }
      provider "kubernetes" { config_path = local_file.kubeconfig.filename }
      resource "kubernetes_namespace_v1" "app" {}
  - name: cluster-from-a-registry-module
    ephemeral: true
    expect: {kubernetes_namespace_v1.app: warning}
    hcl: |
      module "cluster" { source = "Azure/aks/azurerm" }
      provider "kubernetes" { config_path = "kubeconfig.yaml" }
      resource "kubernetes_namespace_v1" "app" {}
  - name: another-registry-module
    expect: clean
    hcl: |
      module "names" { source = "Azure/naming/azurerm" }
      provider "kubernetes" { config_path = "kubeconfig.yaml" }
      resource "kubernetes_namespace_v1" "app" {}
