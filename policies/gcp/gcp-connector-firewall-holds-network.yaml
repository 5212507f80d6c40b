id: gcp-connector-firewall-holds-network
kind: blocker
severity: note
nature: accident
summary: The firewall rules of a Serverless VPC Access connector outlast it and hold the network

match: {type: google_vpc_access_connector, where: "stack.ephemeral && !google_stays(@)"}
with:
  network:
    type: google_compute_network
    where:
      - refers_to([resource.args.network, referents(resource.args.subnet.name)[*].args.network], @)
      - "!google_stays(@)"
unless: barrier_between(resource, network)
label: its firewall rules go some time after it
message: >-
  Google removes the firewall rules of {{ resource }} in the background. The delete of {{ network }} can come first, and
  fails with "is already being used by ... firewalls/aet-...".
related:
  network: is deleted as soon as the connector is gone
fix:
  description: Put a time_sleep with a destroy_duration of a minute between {{ resource }} and {{ network }}.
  safety: safe
  apply_first: true
  edits:
    - when: module.address == network.module.address
      needed_by: resource
      add_block: |
        resource "time_sleep" "{{ resource.name }}_connector_firewalls" {
          destroy_duration = "60s"

          depends_on = [google_compute_network.{{ network.name }}]
        }

why: |
  A connector adds hidden firewall rules to its network, and its delete returns before they are gone. A later run
  succeeds, so this is reported only in an ephemeral stack, where nobody is there to run it again.
remedy: Add a `time_sleep` that depends on the network, make the connector depend on it, and apply.
errors: 'is already being used by \S*firewalls/aet-'
recovery: >-
  Wait a few minutes, and destroy again.
evidence: reports
sources:
  - https://github.com/GoogleCloudPlatform/terraform-google-three-tier-web-app/issues/167
  - https://github.com/GoogleCloudPlatform/terraform-google-three-tier-web-app/pull/200

tests:
  - name: with-and-without-a-wait
    ephemeral: true
    expect: {google_vpc_access_connector.direct: warning, google_vpc_access_connector.by_subnet: warning}
    hcl: &connectors |
      resource "google_compute_network" "main" {}
      resource "google_vpc_access_connector" "direct" { network = google_compute_network.main.name }
      resource "google_compute_subnetwork" "connector" { network = google_compute_network.main.id }
      resource "google_vpc_access_connector" "by_subnet" {
        subnet { name = google_compute_subnetwork.connector.name }
      }
      resource "time_sleep" "wait" {
        destroy_duration = "60s"
        depends_on       = [google_compute_network.main]
      }
      resource "google_vpc_access_connector" "patient" {
        network    = google_compute_network.main.name
        depends_on = [time_sleep.wait]
      }
  - name: long-lived-stack
    expect: clean
    hcl: *connectors
