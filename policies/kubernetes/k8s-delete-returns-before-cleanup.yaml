id: k8s-delete-returns-before-cleanup
kind: blocker
severity: note
nature: accident
summary: A delete returns while its load balancer or its pods still hold something that goes next
covers: [k8s-load-balancer-blocks-vpc, k8s-module-depends-on-async-cleanup, k8s-controller-destroyed-before-consumer]

match: {role: in-cluster, where: "!lasts(@) && !(args.apply_only) && !destroy_provisioners"}
let:
  can_wait: facts.delete_waits == `false` && !(facts.waits_from)
cause: args.wait
label: the delete returns at once
fix:
  description: >-
    {% if can_wait %}Set wait = true{% else %}Require {{ resource.provider.source }} {{ resource.facts.waits_from }} or later,
    whose deletes can wait, or put a time_sleep with a destroy_duration after this delete{% endif %}.
  safety: safe
  apply_first: true
  edits:
    - {when: can_wait, set: {wait: true}}
variants:
  - match: {where: "facts.delete_waits == `false` && (facts.load_balancer_services || facts.ingresses)"}
    collect:
      held:
        type: [aws_acm_certificate, aws_eip, aws_security_group, aws_wafv2_web_acl, azurerm_public_ip, google_compute_address,
               google_compute_global_address, google_compute_managed_ssl_certificate, google_compute_ssl_policy, oci_core_public_ip]
        where:
          - refers_to([resource.args.values, resource.args.set, resource.args.yaml_body, resource.args.spec, resource.args.metadata], @)
          - "!barrier_between(resource, @) && !namespace_waits(resource, @)"
    when: held
    message: >-
      Deleting {{ held }} can fail, because the load balancer of {{ resource }} is still using it when that delete returns.
    related:
      held: deleted a second later

  - match: {where: "facts.delete_waits == `false` && facts.load_balancer_services"}
    unless:
      - exists: {role: barrier, destroyed_after: resource}
      - exists: {role: load-balancer-sweeper}
      - exists: {role: namespace, where: "same(facts.cluster_site, resource.facts.near_sites) && in_namespace(resource, @)"}
      - exists: {role: load-balancer-controller, where: "same(facts.cluster_site, resource.facts.near_sites) && serves(@, resource)"}
      - exists:
          role: cluster
          where:
            - same(facts.cluster_site, resource.facts.near_sites) && runs_in(resource, @)
            - contains(['azurerm_kubernetes_cluster', 'kind_cluster', 'rke_cluster'], type) || takes_leftovers(@)
      # Elsewhere the cluster may well outlast the root.
      - none: [stack.ephemeral, exists: {role: cluster}]
    message: >-
      The load balancer of {{ resource }} is still there when its delete returns. If the cluster goes next, it is left
      running, and can block the network.

  - match: {type: [helm_release, "kubernetes_persistent_volume", kubernetes_persistent_volume_v1]}
    collect:
      held:
        type: [aws_ebs_volume, azurerm_managed_disk]
        where:
          - >-
            refers_to([resource.args.values, resource.args.set, resource.args.spec.persistent_volume_source.azure_disk,
            resource.args.spec.persistent_volume_source.aws_elastic_block_store], @)
          - "!barrier_between(resource, @) && !meant_to_stay(@)"
    when: held
    cause: "@"
    label: the delete does not wait for the detach
    message: >-
      Deleting {{ held }} can fail, because it is still attached to a node when the delete of {{ resource }} returns.
    related:
      held: deleted a second later
    fix: Put a time_sleep with a destroy_duration of a minute or two between the two.

errors:
  - 'PublicIPAddressCannotBeDeleted.*loadBalancers/kubernetes'
recovery: Wait a few minutes, and destroy again. If the cluster is gone by then, delete its load balancer by hand first.

why: |
  The order is right, but the cloud deletes a load balancer or detaches a disk only after Kubernetes has accepted the delete.
  Helm waits for a Service if `wait` is true, and never for pods or volumes.
remedy: |
  Set `wait = true`, and apply before destroying. For a disk, or where waiting is impossible, put a `time_sleep` with a
  `destroy_duration` between the two.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-helm/issues/593
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/1837

tests:
  - name: static-address
    expect: {helm_release.ingress: note}
    hcl: |
      resource "azurerm_public_ip" "ingress" {}
      resource "helm_release" "ingress" {
        chart = "ingress-nginx"
        wait = false
        set = [{ name = "controller.service.loadBalancerIP", value = azurerm_public_ip.ingress.ip_address }]
      }
  - name: waits
    ephemeral: true
    expect: clean
    hcl: |
      resource "azurerm_public_ip" "ingress" {}
      resource "helm_release" "ingress" {
        chart = "ingress-nginx"
        set = [{ name = "controller.service.loadBalancerIP", value = azurerm_public_ip.ingress.ip_address }]
      }
  - name: cluster-is-elsewhere
    ephemeral: true
    expect: {helm_release.ingress: warning}
    hcl: &alone |
      resource "helm_release" "ingress" {
        chart = "traefik"
        wait = false
      }
  - name: cluster-may-stay
    expect: clean
    hcl: *alone
  - name: cluster-takes-its-load-balancers
    ephemeral: true
    expect: clean
    hcl: |
      resource "scaleway_k8s_cluster" "main" { delete_additional_resources = true }
      resource "helm_release" "ingress" {
        chart = "traefik"
        wait = false
        depends_on = [scaleway_k8s_cluster.main]
      }
  - name: disk
    expect: helm_release.database
    hcl: |
      resource "azurerm_managed_disk" "data" {}
      resource "helm_release" "database" {
        chart = "database"
        set = [{ name = "disk", value = azurerm_managed_disk.data.id }]
      }
