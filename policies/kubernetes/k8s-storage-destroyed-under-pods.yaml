id: k8s-storage-destroyed-under-pods
kind: blocker
severity: note
nature: accident
summary: What serves a volume is destroyed while pods still have it mounted

match: {role: volume-user}
let:
  volumes: facts.claims[*].facts.volumes[]
variants:
  - collect:
      providers:
        role: csi-driver
        where:
          - same(facts.cluster_site, resource.facts.near_sites)
          - same(facts.installs_driver, resource.facts.claims[*].facts.drivers[]) && !destroyed_before(resource, @)
          - any:
              - type == 'helm_release' && same_cluster(@, resource)
              - type == 'aws_eks_addon'
      mount_targets:
        type: aws_efs_mount_target
        where:
          - refers_to(args.file_system_id, referents(volumes[*].args.spec.persistent_volume_source)[?type == 'aws_efs_file_system'])
          - "!destroyed_before(resource, @)"
    let:
      needed: "[providers, mount_targets][]"
    when: providers || mount_targets
    label: not ordered before what serves its volume
    message: >-
      {{ needed }} can be deleted while the pods of {{ resource }} still have their volume mounted.
      They then stay Terminating, and the claim and its namespace time out.
    related:
      needed: needed to unmount the volume
    order: {then: needed}
    fix:
      description: "{{ order_before(resource, needed) }}."
      safety: safe
  - let:
      shares: facts.claims[?facts.volumes[?args.spec.persistent_volume_source.nfs]]
    with:
      server:
        type: helm_release
        where: "same(facts.cluster_site, resource.facts.near_sites) && matches(facts.chart, 'nfs-(server|ganesha)') && @ != resource && same_cluster(@, resource)"
    when: shares
    unless:
      - barrier_between(resource, server)
      - destroyed_before(shares, server)
    label: its pods can outlive the NFS server
    message: >-
      {{ server }} can be uninstalled while the pods of {{ resource }} are still stopping. If it serves their volume, they
      hang on the mount, and the claim times out.
    related:
      server: an NFS server that can go first
    order: {first: shares, then: server}
    fix:
      description: "{{ order_before(shares, server) }}. A claim's delete waits for the pods that use it."
      safety: safe

errors:
  - 'Persistent volume claim .* still exists with finalizers'
recovery: >-
  Delete the pods that are stuck in Terminating with `kubectl delete pod --force`, then destroy again.

why: |
  A claim refers to its volume, but neither refers to the CSI driver or to the mount targets that a node needs in order
  to flush and unmount it. Helm and the kubernetes provider also return before a workload's pods have stopped.
remedy: |
  Make the claim, or the workload, depend on the driver and the mount targets. The claim is the better place, as its
  delete waits for the pods that use it.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-helm/issues/593
  - https://github.com/atlassian-labs/data-center-terraform/commit/79c9aff999807d32e21e9ff84e2d82ce79978f53
  - https://github.com/atlassian-labs/data-center-terraform/commit/1a10014fd730a1e6cf0fd11e80da4bc7cb91d1d9

tests:
  - name: driver-and-mount-target-are-leaves
    expect: {helm_release.app: note}
    hcl: |
      resource "aws_efs_file_system" "home" {}
      resource "aws_efs_mount_target" "home" { file_system_id = aws_efs_file_system.home.id }
      resource "helm_release" "driver" { chart = "aws-efs-csi-driver" }
      resource "kubernetes_persistent_volume" "home" {
        spec {
          persistent_volume_source {
            csi {
              driver        = "efs.csi.aws.com"
              volume_handle = aws_efs_file_system.home.id
            }
          }
        }
      }
      resource "kubernetes_persistent_volume_claim" "home" {
        metadata { name = "home" }
        spec { volume_name = kubernetes_persistent_volume.home.id }
      }
      resource "helm_release" "app" {
        chart = "app"
        values = [yamlencode({ claimName = kubernetes_persistent_volume_claim.home.metadata[0].name })]
      }
  - name: claim-depends-on-both
    expect: clean
    hcl: |
      resource "aws_efs_file_system" "home" {}
      resource "aws_efs_mount_target" "home" { file_system_id = aws_efs_file_system.home.id }
      resource "helm_release" "driver" { chart = "aws-efs-csi-driver" }
      resource "kubernetes_persistent_volume" "home" {
        spec {
          persistent_volume_source {
            csi {
              driver        = "efs.csi.aws.com"
              volume_handle = aws_efs_file_system.home.id
            }
          }
        }
      }
      resource "kubernetes_persistent_volume_claim" "home" {
        metadata { name = "home" }
        spec { volume_name = kubernetes_persistent_volume.home.id }
        depends_on = [helm_release.driver, aws_efs_mount_target.home]
      }
      resource "helm_release" "app" {
        chart = "app"
        values = [yamlencode({ claimName = kubernetes_persistent_volume_claim.home.metadata[0].name })]
      }
  - name: server-goes-while-pods-stop
    expect: {helm_release.app: note}
    hcl: |
      resource "helm_release" "server" { chart = "nfs-server" }
      resource "kubernetes_persistent_volume" "home" {
        spec {
          persistent_volume_source {
            nfs { server = "10.0.0.9" }
          }
        }
      }
      resource "kubernetes_persistent_volume_claim" "home" {
        metadata { name = "home" }
        spec { volume_name = kubernetes_persistent_volume.home.id }
      }
      resource "helm_release" "app" {
        chart = "app"
        values = [yamlencode({ claimName = kubernetes_persistent_volume_claim.home.metadata[0].name })]
        depends_on = [helm_release.server]
      }
  - name: sleep-before-the-server
    expect: clean
    hcl: |
      resource "helm_release" "server" { chart = "nfs-server" }
      resource "kubernetes_persistent_volume" "home" {
        spec {
          persistent_volume_source {
            nfs { server = "10.0.0.9" }
          }
        }
      }
      resource "kubernetes_persistent_volume_claim" "home" {
        metadata { name = "home" }
        spec { volume_name = kubernetes_persistent_volume.home.id }
      }
      resource "time_sleep" "stop" {
        destroy_duration = "1m"
        depends_on = [helm_release.server]
      }
      resource "helm_release" "app" {
        chart = "app"
        values = [yamlencode({ claimName = kubernetes_persistent_volume_claim.home.metadata[0].name })]
        depends_on = [time_sleep.stop]
      }
