id: destroyed-before-dependent
kind: blocker
severity: note
nature: accident
deleted: warning
summary: Two resources share a parent and no edge, and one has to be deleted first

match: {table: goes-first, where: "!lasts(@)"}
let:
  shared: ties(@, row)
collect:
  siblings:
    role: goes-last
    where:
      - refers_to(facts.outlasts_in, made_here(shared)) || same(facts.outlasts_in, with_names(shared))
      - type == row.before && outlasts(@, shared)
  early:
    role: goes-last
    where:
      - same(address, siblings[*].address)
      - contains(siblings, @) && can_race(resource, @) && both_go(resource, @)
when:
  - fits(@, row.when) && fits(made_here(values_under(@, row.by)), row.when_target)
  - early
# One that is ordered shows which of them it uses.
unless: siblings[?destroyed_before(resource, @)]
label: has to be deleted first, but nothing says so
message: "{{ early }} can be deleted before {{ resource }}. {{ row.outcome }}"
related:
  early: can be deleted first
order: {then: early}
fix:
  description: "{{ order_before(resource, early) }}."
  safety: safe

why: |
  Both resources refer to one bucket, network or cluster, and neither to the other, so Terraform deletes them at the same
  time. The service accepts only one order. The tables `goes-first` and `goes-last` list the pairs.
remedy: |
  Add a `depends_on` to the resource that has to go first. It then is also created last, which the service usually needs too.
recovery: Run the destroy again. The resource that had to go first has been deleted by now.
errors:
  - A replication configuration is present on this bucket
evidence: reports
sources:
  - https://github.com/Azure/Azure-Landing-Zones/issues/3873
  - https://github.com/nozaq/terraform-aws-remote-state-s3-backend/issues/59
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/4398
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/11158
  - https://github.com/hashicorp/terraform-provider-google/issues/18733
  - https://github.com/hashicorp/terraform/issues/2671

tests:
  - name: replication-and-versioning
    expect: {aws_s3_bucket_replication_configuration.main: note}
    hcl: |
      resource "aws_s3_bucket" "main" {}
      resource "aws_s3_bucket_versioning" "main" {
        bucket = aws_s3_bucket.main.id
        versioning_configuration { status = "Enabled" }
      }
      resource "aws_s3_bucket_replication_configuration" "main" { bucket = aws_s3_bucket.main.id }
  - name: another-bucket
    expect: clean
    hcl: |
      resource "aws_s3_bucket" "main" {}
      resource "aws_s3_bucket" "other" {}
      resource "aws_s3_bucket_versioning" "other" {
        bucket = aws_s3_bucket.other.id
        versioning_configuration { status = "Enabled" }
      }
      resource "aws_s3_bucket_replication_configuration" "main" { bucket = aws_s3_bucket.main.id }
  - name: probe-of-a-scale-set
    ephemeral: true
    expect: {azurerm_linux_virtual_machine_scale_set.web: warning}
    hcl: |
      resource "azurerm_lb_probe" "http" {}
      resource "azurerm_lb_rule" "http" { probe_id = azurerm_lb_probe.http.id }
      resource "azurerm_linux_virtual_machine_scale_set" "web" { health_probe_id = azurerm_lb_probe.http.id }
      resource "azurerm_linux_virtual_machine_scale_set" "ordered" {
        health_probe_id = azurerm_lb_probe.http.id
        depends_on      = [azurerm_lb_rule.http]
      }
  - name: only-the-proxy-subnetwork
    expect: [google_compute_forwarding_rule.proxied]
    hcl: |
      resource "google_compute_network" "main" {}
      resource "google_compute_subnetwork" "apps" { network = google_compute_network.main.id }
      resource "google_compute_subnetwork" "proxies" {
        network = google_compute_network.main.id
        purpose = "REGIONAL_MANAGED_PROXY"
      }
      resource "google_compute_forwarding_rule" "proxied" {
        subnetwork            = google_compute_subnetwork.apps.id
        load_balancing_scheme = "INTERNAL_MANAGED"
      }
      resource "google_compute_forwarding_rule" "direct" {
        subnetwork            = google_compute_subnetwork.apps.id
        load_balancing_scheme = "INTERNAL"
      }
  - name: secondary-range
    expect: [aws_subnet.pods]
    hcl: |
      resource "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }
      resource "aws_vpc_ipv4_cidr_block_association" "pods" {
        vpc_id     = aws_vpc.main.id
        cidr_block = "100.64.0.0/16"
      }
      resource "aws_subnet" "nodes" {
        vpc_id     = aws_vpc.main.id
        cidr_block = "10.0.1.0/24"
      }
      resource "aws_subnet" "pods" {
        vpc_id     = aws_vpc.main.id
        cidr_block = "100.64.1.0/24"
      }
  - name: a-root-that-lasts
    permanent: true
    expect: clean
    hcl: |
      resource "aws_securityhub_account" "main" {}
      resource "aws_securityhub_insight" "main" {}
