id: k8s-dns-records-outlive-cluster
kind: leak
severity: note
summary: external-dns is removed before it has deleted its records from a zone that stays

match: {role: in-cluster, where: stack.ephemeral}
unless:
  # A zone of this root takes the records with it, or fails on them.
  - exists: {type: [aws_route53_zone, azurerm_dns_zone, cloudflare_zone, digitalocean_domain, google_dns_managed_zone, oci_dns_zone]}
  - exists: {role: barrier, where: "runs(@, '(?i)dns|route53')"}
variants:
  - match: {role: external-dns}
    when: facts.chart_values.policy != 'sync'
    cause: facts.chart_values.policy
    label: never deletes a record
    message: >-
      The DNS records that {{ resource }} wrote stay after the destroy, and point at load balancers that are gone.
    fix: Set the chart's policy to sync, and put a time_sleep of over a minute between the Ingresses and this release.
  - match: {where: "facts.ingresses || facts.services[*].annotations.\"external-dns.alpha.kubernetes.io/hostname\""}
    with:
      writer:
        role: external-dns
        where: same(facts.cluster_site, resource.facts.near_sites) && facts.chart_values.policy == 'sync' && same_cluster(@, resource)
    unless: barrier_between(resource, writer)
    label: nothing waits for its records to go
    message: >-
      {{ writer }} can be uninstalled before it notices that {{ resource }} is gone. Its DNS records then stay.
    related:
      writer: looks for changes once a minute
    fix: Put a time_sleep with a destroy_duration of over a minute between the two.

why: |
  external-dns has no finalizer, and by default never deletes a record. A name that points at an address which has been
  released can be taken over, and the next cluster does not touch a record that another owner id holds.
remedy: |
  Set `policy` to `sync`, and let each Ingress depend on a `time_sleep` that depends on the release.
evidence: reports
sources:
  - https://github.com/kubernetes-sigs/external-dns/issues/1758

tests:
  - name: default-policy
    ephemeral: true
    expect: {helm_release.dns: note}
    hcl: &default resource "helm_release" "dns" { chart = "external-dns" }
  - name: waited-for
    ephemeral: true
    expect: clean
    hcl: |
      resource "helm_release" "dns" {
        chart = "external-dns"
        set = [{ name = "policy", value = "sync" }]
      }
      resource "time_sleep" "records" {
        destroy_duration = "90s"
        depends_on = [helm_release.dns]
      }
      resource "kubernetes_ingress_v1" "web" { depends_on = [time_sleep.records] }
  - name: only-ordered
    ephemeral: true
    expect: kubernetes_ingress_v1.web
    hcl: |
      resource "helm_release" "dns" {
        chart = "external-dns"
        set = [{ name = "policy", value = "sync" }]
      }
      resource "kubernetes_ingress_v1" "web" { depends_on = [helm_release.dns] }
  - name: not-ephemeral
    expect: clean
    hcl: *default
