id: gcp-dns-zone-not-emptied
kind: blocker
severity: note
nature: refusal
ephemeral: warning
summary: Records that a controller wrote keep a DNS zone from being deleted
deleted: warning

match:
  type: google_dns_managed_zone
  where: "!(args.force_destroy || args.forwarding_config || args.peering_config) && !google_stays(@)"
collect:
  controllers: {role: external-dns}
  zone_grants:
    type: [google_dns_managed_zone_iam_member, google_dns_managed_zone_iam_binding]
    where:
      - args.role == 'roles/dns.admin'
      - refers_to(args.managed_zone, resource) || same(args.managed_zone, resource.args.name)
  project_grants:
    type: [google_project_iam_member, google_project_iam_binding]
    where:
      - args.role == 'roles/dns.admin'
      - >-
        [args.member, args.members][] | [?starts_with(@, 'serviceAccount:')]
        || derives_from([args.member, args.members], 'google_service_account')
cause: args.force_destroy
label: force_destroy is off
message: >-
  Records that Terraform does not manage stay in {{ resource }}, so its delete fails with "containerNotEmpty".
related:
  controllers: writes DNS records
  "zone_grants || project_grants": lets others write records
fix:
  description: Set force_destroy = true, which deletes every record, or write false to record that they should block.
  safety: weakens-protection
  apply_first: true
  edits:
    - when: version_newest(provider.version, '>= 3.40.0')
      set: {force_destroy: true}
variants:
  - when: controllers[?writes_to_zone(@, resource)] # k8s-external-dns-records-left leads
    ephemeral: note
  - when: zone_grants && overlooked(@, args.force_destroy)
    severity: warning
  - when: zone_grants
  - when: controllers || project_grants
    message: If a controller writes records to {{ resource }}, its delete fails with "containerNotEmpty".

why: Cloud DNS deletes only an empty zone, and external-dns leaves its records behind when it is uninstalled.
remedy: |
  Set `force_destroy = true` and apply before destroying. Make the controller depend on the zone, so that it stops first and
  cannot write records back.
versions: Zones have `force_destroy` from provider 3.40.0.
errors: containerNotEmpty
recovery: >-
  Stop what writes to the zone. Delete all its records but its own NS and SOA, or set `force_destroy = true` and apply
  that with `-target` on the zone. Then destroy again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dns/resource_dns_managed_zone.go
  - https://github.com/hashicorp/terraform-provider-google/issues/1572

tests:
  - name: grants
    expect: {google_dns_managed_zone.granted: warning, google_dns_managed_zone.other: note}
    hcl: |
      resource "google_dns_managed_zone" "granted" {}
      resource "google_dns_managed_zone" "other" {}
      resource "google_dns_managed_zone" "forwarding" {
        forwarding_config {}
      }
      resource "google_dns_managed_zone_iam_member" "dns" {
        managed_zone = google_dns_managed_zone.granted.name
        role         = "roles/dns.admin"
      }
      resource "google_project_iam_member" "dns" {
        role   = "roles/dns.admin"
        member = "serviceAccount:dns@example.iam.gserviceaccount.com"
      }
  - name: controller-that-does-not-name-the-zone
    expect: {google_dns_managed_zone.apps: note}
    hcl: |
      resource "google_dns_managed_zone" "apps" {}
      resource "helm_release" "dns" { chart = "external-dns" }
  - name: external-dns-writes-records
    expect: {google_dns_managed_zone.apps: note}
    hcl: |
      resource "google_dns_managed_zone" "apps" {
        name     = "apps"
        dns_name = "apps.example.com."
      }

      resource "helm_release" "external_dns" {
        name       = "external-dns"
        repository = "https://kubernetes-sigs.github.io/external-dns"
        chart      = "external-dns"
        values     = [yamlencode({ domainFilters = [google_dns_managed_zone.apps.dns_name] })]
      }
  - name: force-destroy
    expect: clean
    hcl: |
      resource "google_dns_managed_zone" "apps" {
        name          = "apps"
        dns_name      = "apps.example.com."
        force_destroy = true
      }

      resource "helm_release" "external_dns" {
        name       = "external-dns"
        repository = "https://kubernetes-sigs.github.io/external-dns"
        chart      = "external-dns"
        values     = [yamlencode({ domainFilters = [google_dns_managed_zone.apps.dns_name] })]
      }
  - name: only-managed-records
    expect: clean
    hcl: |
      resource "google_dns_managed_zone" "apps" {
        name     = "apps"
        dns_name = "apps.example.com."
      }

      resource "google_dns_record_set" "www" {
        managed_zone = google_dns_managed_zone.apps.name
        name         = "www.apps.example.com."
        type         = "A"
        rrdatas      = ["192.0.2.10"]
      }
