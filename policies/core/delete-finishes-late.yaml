id: delete-finishes-late
kind: blocker
severity: note
nature: accident
summary: A delete returns before the service has let go, so the next delete can fail

match:
  table: slow-releases
  where: ["!lasts(@)", "in_versions(@, row.versions)", "meets_row(@, row)"]
collect:
  programs: {role: runs-software, where: "!(row.holds)", destroyed_before: resource}
let:
  late: if(row.holds, @, programs[0])
  held: if(row.holds, taken_from(get(args, row.by), row.holds)[0], @)
when: late && held
unless:
  - meant_to_stay(held) || lasts(held) || held.args.deletion_policy == 'ABANDON'
  - row.retried && is_set(held.args.timeouts.delete)
  - barrier_between(late, held) || has_own_hook(late) || has_own_hook(held)
  # A wait that others go through is the matter of destroy-barrier-bypassed.
  - exists: {type: time_sleep, where: ["is_set(args.destroy_duration)", "names_directly(@, held)"]}
at: held
label: may still be in use
message: The delete of {{ held }} can fail, because {{ late }} is released some time after its own delete has returned.
related: {late: lets go late}
fix:
  description: >-
    {% if row.wait %}Put a time_sleep with destroy_duration = "{{ row.wait }}" between {{ late }} and {{ held }}
    {%- else %}Keep {{ held }} in a stack that stays{% endif %}, or let the job retry the destroy.
  safety: unsafe
  apply_first: true
  edits:
    - in: held
      when: row.wait && late.module.address == held.module.address
      needed_by: late
      add_block: |
        resource "time_sleep" "after_{{ late.type }}_{{ late.name }}_{{ held.name }}" {
          destroy_duration = "{{ row.wait }}"

          depends_on = [{{ held.type }}.{{ held.name }}]
        }

why: |
  The order is right, but the service answers the first delete before it has removed its interfaces, links or connections. The
  next delete follows at once and is refused, or retried for too short a time.
remedy: |
  Put a `time_sleep` with a `destroy_duration` between the two, or a destroy hook that polls. If the release takes hours, keep
  what is held in a stack that stays.
recovery: Wait, and destroy again. Nothing needs to be repaired.
evidence: reports
sources:
  - https://github.com/digitalocean/terraform-provider-digitalocean/issues/488
  - https://github.com/Azure/azure-sdk-for-go/issues/2199
  - https://github.com/hashicorp/terraform-provider-aws/issues/47399
  - https://github.com/hashicorp/terraform-provider-aws/issues/34397
  - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2779
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/5255

tests:
  - name: cluster-in-a-network
    ephemeral: true
    expect: {digitalocean_vpc.main: warning}
    hcl: &cluster |
      resource "digitalocean_vpc" "main" {}
      resource "digitalocean_kubernetes_cluster" "main" { vpc_uuid = digitalocean_vpc.main.id }
  - name: with-a-wait
    ephemeral: true
    expect: clean
    hcl: |
      resource "digitalocean_vpc" "main" {}
      resource "time_sleep" "release" {
        destroy_duration = "5m"
        depends_on       = [digitalocean_vpc.main]
      }
      resource "digitalocean_kubernetes_cluster" "main" {
        vpc_uuid   = digitalocean_vpc.main.id
        depends_on = [time_sleep.release]
      }
  - name: permanent
    permanent: true
    expect: clean
    hcl: *cluster
  - name: retried-for-longer
    expect: clean
    hcl: |
      resource "digitalocean_vpc" "main" {
        timeouts { delete = "15m" }
      }
      resource "digitalocean_kubernetes_cluster" "main" { vpc_uuid = digitalocean_vpc.main.id }
  - name: by-way-of-a-part
    expect: {aws_acm_certificate.api: note}
    hcl: |
      resource "aws_acm_certificate" "api" {}
      resource "aws_acm_certificate_validation" "api" { certificate_arn = aws_acm_certificate.api.arn }
      resource "aws_api_gateway_domain_name" "api" { certificate_arn = aws_acm_certificate_validation.api.certificate_arn }
  - name: connections-of-a-program
    expect: {cloudflare_zero_trust_tunnel_cloudflared.used: note}
    hcl: |
      resource "cloudflare_zero_trust_tunnel_cloudflared" "used" {}
      resource "cloudflare_zero_trust_tunnel_cloudflared" "idle" {}
      resource "aws_instance" "connector" { user_data = "run ${cloudflare_zero_trust_tunnel_cloudflared.used.id}" }
