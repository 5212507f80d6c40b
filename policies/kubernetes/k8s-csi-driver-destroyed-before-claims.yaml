id: k8s-csi-driver-destroyed-before-claims
kind: leak
severity: note
nature: accident
summary: A CSI driver is removed before it has deleted the disks of its claims
covers: [k8s-storage-destroyed-under-pods]

match:
  role: in-cluster
  where: "!lasts(@) && facts.dynamic_claims && !has_role(@, 'csi-driver')"
collect:
  classes:
    type: "kubernetes_storage_class*"
    where:
      - same(facts.cluster_site, resource.facts.near_sites)
      - same(args.metadata.name, resource.facts.dynamic_claims[*].class) || refers_to(resource.facts.dynamic_claims, @)
  # Only a namespace takes the claims of a StatefulSet with it.
  spaces: {role: namespace, where: "same(facts.cluster_site, resource.facts.near_sites) && resource.facts.claim_templates && in_namespace(resource, @)"}
with:
  driver:
    role: csi-driver
    where:
      - same(facts.cluster_site, resource.facts.near_sites) && !(args.preserve) && (type != 'helm_release' || same_cluster(@, resource))
      - >-
        same(facts.installs_driver, classes[?args.reclaim_policy != 'Retain'].args.storage_provisioner)
        || !classes && facts.operator_row.default_storage
let:
  holders: spaces || [resource]
when: spaces || !(facts.claim_templates)
unless:
  - exists: {role: object-sweeper, destroyed_before: driver}
  - destroyed_before(driver, holders)
  # k8s-storage-destroyed-under-pods reports the workload.
  - exists: {role: volume-user, where: "same(facts.cluster_site, resource.facts.near_sites) && contains(facts.claims, resource) && resource.facts.drivers && !destroyed_before(@, driver)"}
related:
  driver: the driver, which has to unmount and delete the volumes
variants:
  - unless: destroyed_before(holders, driver)
    label: not ordered before its driver
    message: >-
      {{ driver }} can be removed before the claims of {{ resource }} are deleted. Their pods can then hang in Terminating,
      and their disks stay, billed.
    order: {first: holders, then: driver}
    fix:
      description: "{{ order_before(holders, driver) }}."
      safety: safe
  - when: stack.ephemeral
    unless: barrier_between(resource, driver)
    ephemeral: note
    label: the delete does not wait for the disk
    message: >-
      {{ driver }} can be removed before it has deleted the disks of {{ resource }}, as a claim goes before its volume does.
      They then stay, billed.
    fix: Put a time_sleep with a destroy_duration of a minute or two between the two.

errors:
  - Persistent volume claim .* still exists with finalizers
recovery: |
  Install the driver again with `terraform apply -target`, and destroy again. If the cluster is gone, delete the unattached
  disks that are tagged with its name.

why: |
  A claim names a storage class, and the class names a driver, but neither refers to the release or add-on that runs it.
remedy: |
  Make the claim, or for a StatefulSet its namespace, depend on the driver. No apply is needed.
evidence: reports
sources:
  - https://github.com/aws-samples/eks-workshop-v2/issues/458

tests:
  - name: unordered
    expect: {kubernetes_persistent_volume_claim_v1.data: note}
    hcl: |
      resource "helm_release" "csi" { chart = "hcloud-csi" }
      resource "kubernetes_persistent_volume_claim_v1" "data" {}
  - name: ordered
    expect: clean
    hcl: &ordered |
      resource "helm_release" "csi" { chart = "hcloud-csi" }
      resource "kubernetes_persistent_volume_claim_v1" "data" { depends_on = [helm_release.csi] }
  - name: ordered-in-an-ephemeral-root
    ephemeral: true
    expect: {kubernetes_persistent_volume_claim_v1.data: note}
    hcl: *ordered
  - name: chart-with-persistence
    expect: helm_release.grafana
    hcl: |
      resource "aws_eks_addon" "ebs" { addon_name = "aws-ebs-csi-driver" }
      resource "helm_release" "grafana" {
        chart = "grafana"
        set = [{ name = "persistence.enabled", value = "true" }]
      }
  - name: stateful-set-in-a-managed-namespace
    expect: kubernetes_stateful_set_v1.db
    hcl: |
      resource "aws_eks_addon" "ebs" { addon_name = "aws-ebs-csi-driver" }
      resource "kubernetes_namespace_v1" "db" {
        metadata { name = "db" }
      }
      resource "kubernetes_stateful_set_v1" "db" {
        metadata { namespace = kubernetes_namespace_v1.db.metadata[0].name }
        spec {
          volume_claim_template {
            metadata { name = "data" }
          }
        }
        depends_on = [aws_eks_addon.ebs]
      }
  - name: class-of-another-driver
    expect: clean
    hcl: |
      resource "aws_eks_addon" "ebs" { addon_name = "aws-ebs-csi-driver" }
      resource "kubernetes_storage_class_v1" "shared" {
        metadata { name = "shared" }
        storage_provisioner = "efs.csi.aws.com"
      }
      resource "kubernetes_persistent_volume_claim_v1" "data" {
        spec { storage_class_name = "shared" }
      }
