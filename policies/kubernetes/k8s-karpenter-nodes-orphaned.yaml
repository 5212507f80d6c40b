id: k8s-karpenter-nodes-orphaned
kind: leak
severity: warning
summary: Karpenter is uninstalled before it has terminated the instances that it launched

match: {role: karpenter-pool}
with:
  controller: {role: karpenter, where: "same(facts.cluster_site, resource.facts.near_sites) && same_cluster(@, resource)"}
let:
  can_wait: type == 'kubectl_manifest' && !(facts.waits_from) && !(args.apply_only)
label: not ordered before Karpenter
message: >-
  {{ controller }} can be uninstalled before {{ resource }} is deleted. The pool's instances then keep running outside
  the state, and block the node security group and the subnets.
related:
  controller: the controller, which has to terminate the instances
variants:
  - when: can_wait && args.wait != `true`
    unless:
      - destroyed_before: controller
    order: {then: controller}
    fix:
      description: "{{ order_before(resource, controller) }}, and set wait = true."
      safety: safe
      apply_first: true
      edits:
        - set: {wait: true}
  - unless:
      - destroyed_before: controller
    order: {then: controller}
    fix:
      description: "{{ order_before(resource, controller) }}."
      safety: safe
  - unless:
      # Only foreground deletion waits for a pool's NodeClaims: the pool has no finalizer of its own.
      - type == 'kubectl_manifest' && facts.delete_waits
      - exists: {role: karpenter-node-class, where: facts.delete_waits, destroyed_before: controller}
      - barrier_between(resource, controller)
    cause: args.wait
    label: the delete does not wait for the nodes
    message: >-
      {{ controller }} is uninstalled while it is still draining the nodes of {{ resource }}. They keep running outside
      the state, and block the node security group and the subnets.
    fix:
      description: >-
        {% if can_wait %}Set wait = true.{% elif resource.facts.waits_from %}Require {{ resource.provider.source }}
        {{ resource.facts.waits_from }} or later, and set wait = true.{% else %}Manage the EC2NodeClass with a delete that
        waits, and make it depend on {{ controller }}.{% endif %}
      safety: safe
      apply_first: true
      edits:
        - {when: can_wait, set: {wait: true}}

errors:
  - 'DependencyViolation: resource sg-\w+ has a dependent object'
  - 'DependencyViolation: The (vpc|subnet) .* has dependencies and cannot be deleted'
recovery: >-
  Terminate the instances that have the tag karpenter.sh/nodepool, then destroy again.

why: |
  Karpenter's instances are not in the state, and only Karpenter terminates them. A NodePool has no finalizer, so its
  delete returns at once unless it is a `kubectl_manifest` with `wait = true`. An EC2NodeClass does keep one until its
  instances are gone.
remedy: |
  Set `wait = true` on the pool and the node class, and apply. Make the pool depend on the node class, and the node class
  on the Karpenter release.
versions: "`wait` has no effect on a delete in gavinbunney/kubectl up to 1.14.0."
evidence: source
sources:
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3165
  - https://github.com/aws/karpenter-provider-aws/issues/1134

tests:
  - name: unordered-provisioner
    expect: {kubectl_manifest.pool: warning}
    hcl: |
      resource "helm_release" "karpenter" { chart = "oci://public.ecr.aws/karpenter/karpenter" }
      resource "kubectl_manifest" "pool" {
        yaml_body = yamlencode({ apiVersion = "karpenter.sh/v1alpha5", kind = "Provisioner" })
      }
  - name: unordered-manifest
    expect: {kubernetes_manifest.pool: warning}
    hcl: |
      resource "helm_release" "karpenter" { chart = "oci://public.ecr.aws/karpenter/karpenter" }
      resource "kubernetes_manifest" "class" {
        manifest   = { apiVersion = "karpenter.k8s.aws/v1", kind = "EC2NodeClass" }
        depends_on = [helm_release.karpenter]
      }
      resource "kubernetes_manifest" "pool" {
        manifest = { apiVersion = "karpenter.sh/v1", kind = "NodePool" }
      }
  - name: pool-has-no-finalizer
    expect: {kubernetes_manifest.pool: warning}
    hcl: |
      resource "helm_release" "karpenter" { chart = "oci://public.ecr.aws/karpenter/karpenter" }
      resource "kubernetes_manifest" "pool" {
        manifest = { apiVersion = "karpenter.sh/v1", kind = "NodePool" }
        depends_on = [helm_release.karpenter]
      }
  - name: node-class-holds-the-destroy
    expect: clean
    hcl: |
      resource "helm_release" "karpenter" { chart = "oci://public.ecr.aws/karpenter/karpenter" }
      resource "kubernetes_manifest" "class" {
        manifest = { apiVersion = "karpenter.k8s.aws/v1", kind = "EC2NodeClass" }
        depends_on = [helm_release.karpenter]
      }
      resource "kubernetes_manifest" "pool" {
        manifest = { apiVersion = "karpenter.sh/v1", kind = "NodePool" }
        depends_on = [kubernetes_manifest.class]
      }
  - name: sleep-between
    expect: clean
    hcl: |
      resource "helm_release" "karpenter" { chart = "oci://public.ecr.aws/karpenter/karpenter" }
      resource "time_sleep" "drain" {
        destroy_duration = "5m"
        depends_on = [helm_release.karpenter]
      }
      resource "kubernetes_manifest" "pool" {
        manifest = { apiVersion = "karpenter.sh/v1", kind = "NodePool" }
        depends_on = [time_sleep.drain]
      }
  - name: auto-mode-pool
    expect: clean
    hcl: |
      resource "kubernetes_manifest" "pool" {
        manifest = { apiVersion = "karpenter.sh/v1", kind = "NodePool", spec = { template = { spec = { nodeClassRef = { group = "eks.amazonaws.com" } } } } }
      }
  - name: installed-by-the-addons-module
    expect: {kubectl_manifest.pool: warning}
    hcl: |
      module "addons" {
        source = "aws-ia/eks-blueprints-addons/aws"
        version = "~> 1.16"
        enable_karpenter = true
      }
      resource "kubectl_manifest" "pool" {
        yaml_body = yamlencode({ apiVersion = "karpenter.sh/v1", kind = "NodePool" })
        depends_on = [module.addons]
      }
  - name: pool-delete-returns-at-once
    expect: {kubectl_manifest.pool: warning}
    hcl: |
      terraform {
        required_providers {
          kubectl = { source = "alekc/kubectl", version = "~> 2.1" }
        }
      }

      resource "helm_release" "karpenter" {
        name       = "karpenter"
        repository = "oci://public.ecr.aws/karpenter"
        chart      = "karpenter"
      }

      resource "kubectl_manifest" "pool" {
        yaml_body  = <<-YAML
          apiVersion: karpenter.sh/v1
          kind: NodePool
          metadata:
            name: default
          spec:
            template:
              spec:
                nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
                requirements: []
        YAML
        depends_on = [helm_release.karpenter]
      }
  - name: pool-delete-waits
    expect: clean
    hcl: |
      terraform {
        required_providers {
          kubectl = { source = "alekc/kubectl", version = "~> 2.1" }
        }
      }

      resource "helm_release" "karpenter" {
        name       = "karpenter"
        repository = "oci://public.ecr.aws/karpenter"
        chart      = "karpenter"
      }

      resource "kubectl_manifest" "pool" {
        yaml_body  = <<-YAML
          apiVersion: karpenter.sh/v1
          kind: NodePool
          metadata:
            name: default
          spec:
            template:
              spec:
                nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
                requirements: []
        YAML
        wait       = true
        depends_on = [helm_release.karpenter]
      }
  - name: wait-ignored-by-old-provider
    expect: {kubectl_manifest.pool: warning}
    hcl: |
      terraform {
        required_providers {
          kubectl = { source = "gavinbunney/kubectl", version = "1.14.0" }
        }
      }

      resource "helm_release" "karpenter" {
        name       = "karpenter"
        repository = "oci://public.ecr.aws/karpenter"
        chart      = "karpenter"
      }

      resource "kubectl_manifest" "pool" {
        yaml_body  = <<-YAML
          apiVersion: karpenter.sh/v1
          kind: NodePool
          metadata:
            name: default
          spec:
            template:
              spec:
                nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
                requirements: []
        YAML
        wait       = true
        depends_on = [helm_release.karpenter]
      }
  - name: pool-from-split-documents
    expect: kubectl_manifest.pools
    hcl: |
      resource "helm_release" "karpenter" { chart = "karpenter" }
      data "kubectl_file_documents" "pools" {
        content = yamlencode({ apiVersion = "karpenter.sh/v1", kind = "NodePool" })
      }
      resource "kubectl_manifest" "pools" {
        for_each = data.kubectl_file_documents.pools.manifests
        yaml_body = each.value
      }
