id: aws-route53-zone-may-hold-records
kind: blocker
severity: note
nature: refusal
ephemeral: warning
summary: A hosted zone that is handed to others cannot be destroyed once they have written a record
deleted: warning

match:
  type: aws_route53_zone
  where: stack.ephemeral && !(args.force_destroy)
with:
  export: {block: output, where: ["refers_to(args.value, resource)", "!(module.address)"]}
unless:
  - meant_to_stay(@)
  - prepared_by_hook(@, 'change-resource-record-sets')
  # With a writer in sight, aws-route53-zone-not-emptied or k8s-external-dns-records-left names it.
  - exists: {role: dns-writer, where: "refers_to(facts.writable_zones, resource)"}
  - exists: {role: external-dns, where: "writes_to_zone(@, resource)"}
cause: args.force_destroy
label: not emptied at destroy
message: >-
  An output hands {{ resource }} to others. If a cluster or another state has left a record in it, destroy fails with
  HostedZoneNotEmpty.
related:
  export: hands the zone out
fix:
  description: Set force_destroy = true, which deletes every record, whoever made it. Otherwise list the zone under keep.
  safety: weakens-protection
  apply_first: true
  edits:
    - set: {force_destroy: true}

why: |
  Route 53 deletes only a zone that has no records but its own. The configuration does not show who else writes to this
  one, so it is reported only in an ephemeral stack.
remedy: |
  Apply `force_destroy = true` before the destroy.
errors: HostedZoneNotEmpty
recovery: >-
  Stop what writes to the zone. Delete all its records but its own NS and SOA, or set `force_destroy = true` and apply
  that with `-target` on the zone. Then destroy again.
evidence: reports
sources:
  - https://github.com/run-x/opta/commit/5944ece755f1b5355715c5030ea1784ec9ca96f7
  - https://github.com/ministryofjustice/cloud-platform-infrastructure/commit/c1ac2705983d7ce258333232f43f56c53638d7a6
  - https://github.com/jenkins-x/terraform-aws-eks-jx/commit/9d1d99acb3470fb6269b4d2e1795303155b15374

tests:
  - name: handed-out-or-not
    ephemeral: true
    expect: {aws_route53_zone.shared: warning}
    hcl: &zones |
      resource "aws_route53_zone" "shared" {}
      resource "aws_route53_zone" "emptied" { force_destroy = true }
      resource "aws_route53_zone" "own" {}
      output "zone_ids" { value = [aws_route53_zone.shared.zone_id, aws_route53_zone.emptied.zone_id] }
  - name: long-lived-stack
    expect: clean
    hcl: *zones
