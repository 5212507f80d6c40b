id: removed-before-user-is-updated
kind: blocker
severity: note
summary: A resource that is switched off is deleted before the resource that uses it is updated
covers: [aws-replaced-while-in-use, azure-public-ip-removed-while-attached, gcp-replaced-while-in-use]

match:
  table: refused-in-use
  where:
    - action == 'delete' || (repeated || module.repeated) && action != 'replace'
    - goes_first(@) && !certainly(args.skip_destroy) && !certainly(get(args, row.unless))
let:
  is_switch: repeated != 'for_each' && !(repetition.by_position) && !certainly(to_number(repetition.value) > `1`)
with:
  user:
    role: holds-in-use
    where:
      - refers_to(facts.held_in_use, resource)
      - left_behind_by_replacement(@, resource) && address != resource.address
when: "!(row.users) || contains(row.users, user.type)"
label: deleted while still in use
related:
  user: stays, and is updated too late
fix:
  description: Add create_before_destroy = true, and apply that before anything is removed. A replacement then needs a new name.
  safety: unsafe
  apply_first: true
  edits:
    - when: "!name_row(@) || !(row.replaced_by)"
      set: {lifecycle.create_before_destroy: true}
variants:
  - when: action == 'delete' && user.action == 'update'
    severity: error
    message: The apply fails, because it deletes {{ resource }} before it updates {{ user }}, which still uses it.
    fix: Take it out of {{ user }} and apply that first. Then remove it.
  - when:
      - action != 'delete' && !(module.remote) && goes_alone(@, user)
      # A switch is there to be turned. A collection that only a change would shrink is left to --base.
      - stack.ephemeral || is_switch && !(stack.permanent) && !(stack.reusable && row.replaced_by)
      # The number of zones is seldom lowered.
      - "!(row.everywhere) || repeated == 'for_each' || is_switch && !(user.repeated)"
    nature: accident
    cause: repetition.value
    message: >-
      An apply that {{ 'switches off' if is_switch else 'drops an instance of' }} {{ resource }} fails,
      because it is deleted before {{ user }} is updated to do without it. A full destroy is not affected.

why: |
  Terraform deletes a resource before it updates what referred to it, and the service refuses to delete what is in use. It
  is reported where `count`, `for_each` or `enabled` reads an input that the user's own does not.
remedy: |
  Add `create_before_destroy = true`, which also puts a plain delete after the update. Terraform reads the flag from the
  state, so apply it before the change that removes the resource.
errors:
  - (CachePolicy|OriginRequestPolicy|ResponseHeadersPolicy|OriginAccessControl|Function)InUse
  - WAF(Associated|Referenced)ItemException
  - resourceInUseByAnotherResource
  - still associated with a route
  - This object is referenced by other objects
recovery: |
  Nothing is lost. Put the resource back in the code, or switch it on, keep the edit of its user, and apply. Then remove it
  in a second apply.
evidence: reports
sources:
  - https://github.com/grafana/grafana/issues/64229
  - https://github.com/cyrilgdn/terraform-provider-postgresql/issues/435
  - https://github.com/hashicorp/terraform/issues/30693
  - https://github.com/hashicorp/terraform-provider-aws/issues/33047
  - https://github.com/hashicorp/terraform-provider-aws/issues/28331
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/20744
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/23182
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/7306
  - https://github.com/DataDog/terraform-provider-datadog/issues/756
  - https://github.com/hetznercloud/terraform-provider-hcloud/issues/1141

tests:
  - name: behind-a-switch
    ephemeral: true
    expect: {aws_wafv2_web_acl.site: warning}
    hcl: |
      variable "waf" { default = true }
      resource "aws_wafv2_web_acl" "site" { count = var.waf ? 1 : 0 }
      resource "aws_cloudfront_distribution" "site" { web_acl_id = one(aws_wafv2_web_acl.site[*].arn) }
  - name: both-behind-one-switch
    ephemeral: true
    expect: clean
    hcl: |
      variable "create" { default = true }
      locals { create = var.create ? 1 : 0 }
      resource "aws_wafv2_web_acl" "site" { count = var.create ? 1 : 0 }
      resource "aws_cloudfront_distribution" "site" {
        count      = local.create
        web_acl_id = aws_wafv2_web_acl.site[0].arn
      }
  - name: one-switch-more
    expect: {aws_wafv2_web_acl.site: note}
    hcl: |
      variable "create" { default = true }
      variable "waf" { default = true }
      resource "aws_wafv2_web_acl" "site" { count = var.create && var.waf ? 1 : 0 }
      resource "aws_cloudfront_distribution" "site" {
        count      = var.create ? 1 : 0
        web_acl_id = var.waf ? aws_wafv2_web_acl.site[0].arn : null
      }
  - name: one-of-a-collection
    ephemeral: true
    expect: {cloudflare_load_balancer_pool.region: warning}
    hcl: |
      variable "regions" { default = ["eu", "us"] }
      resource "cloudflare_load_balancer_pool" "region" { for_each = toset(var.regions) }
      resource "cloudflare_load_balancer" "site" { default_pools = [for pool in cloudflare_load_balancer_pool.region : pool.id] }
  - name: a-user-for-each
    ephemeral: true
    expect: clean
    hcl: |
      variable "services" { default = ["a", "b"] }
      resource "google_compute_health_check" "service" { for_each = toset(var.services) }
      resource "google_compute_backend_service" "service" {
        for_each      = google_compute_health_check.service
        health_checks = [each.value.id]
      }
  - name: a-change-removes-it
    expect: {aws_cloudfront_cache_policy.site: error}
    base: |
      resource "aws_cloudfront_cache_policy" "site" { name = "site" }
      resource "aws_cloudfront_distribution" "site" {
        default_cache_behavior { cache_policy_id = aws_cloudfront_cache_policy.site.id }
      }
    hcl: &without |
      resource "aws_cloudfront_distribution" "site" {
        default_cache_behavior { cache_policy_id = "managed" }
      }
  - name: the-flag-was-applied-before
    expect: clean
    base: |
      resource "aws_cloudfront_cache_policy" "site" {
        name = "site"
        lifecycle { create_before_destroy = true }
      }
      resource "aws_cloudfront_distribution" "site" {
        default_cache_behavior { cache_policy_id = aws_cloudfront_cache_policy.site.id }
      }
    hcl: *without
