id: k8s-external-dns-records-left
kind: blocker
severity: warning
nature: refusal
ephemeral: warning
summary: A zone cannot be deleted, because external-dns leaves its records in it

match:
  type: [aws_route53_zone, google_dns_managed_zone]
  where: "!(args.force_destroy)"
with:
  writer: {role: external-dns, where: "writes_to_zone(@, resource)"}
cause: args.force_destroy
label: holds records that Terraform does not know
message: >-
  Uninstalling {{ writer }} removes none of the records that it wrote, so deleting {{ resource }} fails with
  {% if resource.type == 'aws_route53_zone' %}HostedZoneNotEmpty{% else %}containerNotEmpty{% endif %}.
related:
  writer: writes records into the zone
fix:
  description: Set force_destroy = true, which deletes every record in the zone, also those made by hand.
  safety: weakens-protection
  apply_first: true
  edits:
    - set: {force_destroy: true}
variants:
  - when: refusal_chosen(@, args.force_destroy) || meant_to_stay(@)
    severity: note
  - severity: warning

errors:
  - 'HostedZoneNotEmpty'
  - 'containerNotEmpty'
recovery: >-
  Delete all records in the zone but its own NS and SOA, then destroy again.

why: |
  external-dns has no finalizer and looks for changes once a minute, so even `policy = sync` does not remove its records
  before it is uninstalled. The chart's default policy never deletes a record at all.
remedy: |
  Set `force_destroy = true` on the zone, and apply before destroying. If the zone is meant to stay, write
  `force_destroy = false` or keep it in another state.
evidence: reports
sources:
  - https://github.com/kubernetes-sigs/external-dns/issues/1758
  - https://github.com/hashicorp/terraform-provider-google/issues/1572

tests:
  - name: filter-equals-the-name
    expect: {google_dns_managed_zone.apps: warning}
    hcl: |
      resource "google_dns_managed_zone" "apps" {
        name = "apps"
        dns_name = "apps.example.com."
      }
      resource "helm_release" "dns" {
        chart = "external-dns"
        set = [{ name = "domainFilters", value = "{a.example.com,apps.example.com}" }]
      }
  - name: addons-module
    expect: {aws_route53_zone.apps: warning}
    hcl: |
      resource "aws_route53_zone" "apps" { name = "apps.example.com" }
      module "addons" {
        source = "aws-ia/eks-blueprints-addons/aws"
        version = "~> 1.16"
        enable_external_dns = true
        external_dns_route53_zone_arns = [aws_route53_zone.apps.arn]
      }
  - name: eks-add-on-and-written-protection
    expect: {aws_route53_zone.apps: note}
    hcl: |
      resource "aws_route53_zone" "apps" {
        name = "apps.example.com"
        force_destroy = false
      }
      resource "aws_eks_addon" "dns" {
        addon_name = "external-dns"
        configuration_values = jsonencode({ domainFilters = ["apps.example.com"] })
      }
  - name: other-zones-only
    expect: clean
    hcl: |
      resource "aws_route53_zone" "apps" { name = "apps.example.com" }
      resource "helm_release" "dns" {
        chart = "external-dns"
        values = ["domainFilters: [example.org]"]
      }
  - name: zone-filled-by-external-dns
    expect: {aws_route53_zone.apps: warning}
    hcl: |
      resource "aws_route53_zone" "apps" {
        name = "apps.example.com"
      }

      resource "helm_release" "external_dns" {
        name       = "external-dns"
        repository = "https://kubernetes-sigs.github.io/external-dns"
        chart      = "external-dns"
        values     = [yamlencode({ policy = "sync", domainFilters = [aws_route53_zone.apps.name] })]
      }
  - name: zone-force-destroy
    expect: clean
    hcl: |
      resource "aws_route53_zone" "apps" {
        name          = "apps.example.com"
        force_destroy = true
      }

      resource "helm_release" "external_dns" {
        name       = "external-dns"
        repository = "https://kubernetes-sigs.github.io/external-dns"
        chart      = "external-dns"
        values     = [yamlencode({ policy = "sync", domainFilters = [aws_route53_zone.apps.name] })]
      }
  - name: one-variable-on-both-sides
    expect: {aws_route53_zone.apps: warning}
    hcl: |
      variable "domain" {}
      resource "aws_route53_zone" "apps" { name = var.domain }
      resource "helm_release" "dns" {
        chart = "external-dns"
        set = [{ name = "domainFilters[0]", value = var.domain }]
      }
  - name: filter-in-extra-args
    expect: google_dns_managed_zone.z
    hcl: |
      resource "google_dns_managed_zone" "z" {
        name = "z"
        dns_name = "a.com."
      }
      resource "helm_release" "e" {
        chart = "external-dns"
        values = [yamlencode({
          extraArgs = ["--domain-filter=a.com"]
        })]
      }
