id: aws-route53-zone-not-emptied
kind: blocker
severity: warning
nature: refusal
ephemeral: warning
summary: Records that something else wrote keep a hosted zone from being deleted
deleted: warning

match:
  type: aws_route53_zone
  where: "!(args.force_destroy)"
with:
  writer:
    role: dns-writer
    where: refers_to(facts.writable_zones, resource)
unless:
  - meant_to_stay(@)
  - prepared_by_hook(@, 'change-resource-record-sets')
cause: args.force_destroy
label: not emptied at destroy
message: >-
  Records that are written through {{ writer }} are not in the state. If any is left in {{ resource }}, destroy fails
  with HostedZoneNotEmpty.
related:
  writer: lets something else write records
fix:
  description: >-
    Set force_destroy = true, which deletes every record, whoever made it. If the zone must stay, write
    force_destroy = false or add prevent_destroy.
  safety: weakens-protection
  apply_first: true
  edits:
    - set: {force_destroy: true}
variants:
  # k8s-external-dns-records-left leads.
  - when: {exists: {role: external-dns, where: "writes_to_zone(@, resource)"}}
    severity: note
    ephemeral: note
  # Other writers, such as certificate clients, mostly remove their records again.
  - when:
      - writer.block == 'module' || matches(writer.address, '(?i)external.?dns')
      - overlooked(@, args.force_destroy)
  - severity: note

why: |
  Route 53 deletes only a zone that has no records but its own. By default external-dns never deletes what it wrote, and
  it is uninstalled with the rest of the stack.
remedy: |
  Apply `force_destroy = true` before the destroy. Writing `force_destroy = false` makes this a note.
errors: HostedZoneNotEmpty
recovery: >-
  Stop what writes to the zone. Delete all its records but its own NS and SOA, or set `force_destroy = true` and apply
  that with `-target` on the zone. Then destroy again.
evidence: reproduced
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/3402
  - https://github.com/jenkins-x/terraform-aws-eks-jx/pull/274
  - https://github.com/run-x/opta/pull/139

tests:
  - name: chart-module-and-document
    expect: {aws_route53_zone.chart: note, aws_route53_zone.addons: warning, aws_route53_zone.acme: note}
    hcl: |
      resource "aws_route53_zone" "chart" { name = "chart.example.com" }
      resource "helm_release" "dns" {
        chart  = "external-dns"
        values = [yamlencode({ domainFilters = [aws_route53_zone.chart.name] })]
      }
      resource "aws_route53_zone" "addons" {}
      module "addons" {
        source                         = "example/addons/aws"
        external_dns_route53_zone_arns = [aws_route53_zone.addons.arn]
      }
      resource "aws_route53_zone" "acme" {}
      data "aws_iam_policy_document" "acme" {
        statement {
          actions   = ["route53:Change*"]
          resources = ["arn:aws:route53:::hostedzone/${aws_route53_zone.acme.zone_id}"]
        }
      }
  - name: only-managed-records
    expect: clean
    hcl: |
      resource "aws_route53_zone" "site" {}
      resource "aws_route53_record" "www" { zone_id = aws_route53_zone.site.zone_id }
  - name: controller-can-write
    expect: {aws_route53_zone.apps: warning}
    hcl: |
      resource "aws_route53_zone" "apps" {
        name = "apps.example.com"
      }

      resource "aws_iam_policy" "external_dns" {
        name_prefix = "external-dns-"
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = ["route53:ChangeResourceRecordSets"], Resource = [aws_route53_zone.apps.arn] }]
        })
      }
  - name: force-destroy
    expect: clean
    hcl: |
      resource "aws_route53_zone" "apps" {
        name          = "apps.example.com"
        force_destroy = true
      }

      resource "aws_iam_policy" "external_dns" {
        name_prefix = "external-dns-"
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = ["route53:ChangeResourceRecordSets"], Resource = [aws_route53_zone.apps.arn] }]
        })
      }
  - name: read-only-policy
    expect: clean
    hcl: |
      resource "aws_route53_zone" "apps" {
        name = "apps.example.com"
      }

      resource "aws_iam_policy" "external_dns" {
        name_prefix = "external-dns-"
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = ["route53:ListResourceRecordSets"], Resource = [aws_route53_zone.apps.arn] }]
        })
      }
