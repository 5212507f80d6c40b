id: k8s-webhook-blocks-delete
kind: blocker
severity: warning
summary: An admission webhook that checks deletes is still registered after its pods are gone

match:
  role: in-cluster
  where: >-
    facts.manifests[?starts_with(apiVersion, 'external-secrets.io/')
    && contains(['ExternalSecret', 'SecretStore', 'ClusterSecretStore'], kind)] && !(args.apply_only)
with:
  release:
    type: helm_release
    where:
      - same(facts.cluster_site, resource.facts.near_sites)
      - facts.chart == 'external-secrets' && @ != resource && same_cluster(@, resource)
      - facts.chart_values.webhook.create != `false` && facts.chart_values.webhook.failurePolicy != 'Ignore'
collect:
  pools: {role: nodes, where: "same(facts.cluster_site, resource.facts.near_sites) && hosts(@, resource)"}
let:
  holder: edge_holder(resource, release)
variants:
  - unless:
      - destroyed_before: release
    label: not ordered before the webhook's release
    message: >-
      {{ resource }} can be deleted while {{ release }} is being uninstalled. The API server then refuses the delete with
      "failed calling webhook".
    order: {then: release}
    fix:
      description: "{{ order_before(resource, release) }}."
      safety: safe
  - when: pools && !before_some_nodes(resource)
    severity: note
    label: not ordered before the nodes
    message: >-
      If the nodes that run {{ release }} go before {{ resource }} is deleted, the API server refuses the delete with
      "failed calling webhook".
    order: {first: holder, then: pools}
    fix:
      description: "{{ order_before(holder, pools) }}."
      safety: safe

errors:
  - 'failed calling webhook'
recovery: >-
  Delete the ValidatingWebhookConfiguration that the error names, then destroy again.

why: |
  The webhooks of the external-secrets chart cover DELETE, and by default refuse a request that they cannot check. Most
  other charts' webhooks do not cover DELETE.
remedy: |
  Make the manifest depend on the release, and the release on the node group. No apply is needed.
evidence: reproduced
sources:
  - https://github.com/external-secrets/external-secrets/issues/4540
  - https://github.com/external-secrets/external-secrets/issues/2015

tests:
  - name: unordered
    expect: {kubernetes_manifest.secret: warning}
    hcl: |
      resource "helm_release" "secrets" { chart = "external-secrets" }
      resource "kubernetes_manifest" "secret" {
        manifest = { apiVersion = "external-secrets.io/v1", kind = "ExternalSecret" }
      }
  - name: webhook-is-off
    expect: clean
    hcl: |
      resource "helm_release" "secrets" {
        chart = "external-secrets"
        set = [{ name = "webhook.create", value = "false" }]
      }
      resource "kubernetes_manifest" "secret" {
        manifest = { apiVersion = "external-secrets.io/v1", kind = "ExternalSecret" }
      }
  - name: failures-are-ignored
    expect: clean
    hcl: |
      resource "helm_release" "secrets" {
        chart = "external-secrets"
        values = ["webhook: {failurePolicy: Ignore}"]
      }
      resource "kubernetes_manifest" "secret" {
        manifest = { apiVersion = "external-secrets.io/v1", kind = "ExternalSecret" }
      }
  - name: webhook-loses-its-nodes
    expect: {kubernetes_manifest.store: note}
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

      resource "helm_release" "external_secrets" {
        name       = "external-secrets"
        repository = "https://charts.external-secrets.io"
        chart      = "external-secrets"
      }

      resource "kubernetes_manifest" "store" {
        manifest = {
          apiVersion = "external-secrets.io/v1"
          kind       = "ClusterSecretStore"
          metadata   = { name = "aws" }
          spec       = { provider = { aws = { service = "SecretsManager", region = "us-east-1" } } }
        }
        depends_on = [helm_release.external_secrets]
      }
  - name: release-depends-on-nodes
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

      resource "helm_release" "external_secrets" {
        name       = "external-secrets"
        repository = "https://charts.external-secrets.io"
        chart      = "external-secrets"
        depends_on = [module.eks]
      }

      resource "kubernetes_manifest" "store" {
        manifest = {
          apiVersion = "external-secrets.io/v1"
          kind       = "ClusterSecretStore"
          metadata   = { name = "aws" }
          spec       = { provider = { aws = { service = "SecretsManager", region = "us-east-1" } } }
        }
        depends_on = [helm_release.external_secrets]
      }
