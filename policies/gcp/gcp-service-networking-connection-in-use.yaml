id: gcp-service-networking-connection-in-use
kind: blocker
severity: note
nature: accident
summary: A private services connection is still in use after its last instance is deleted

match:
  type: google_service_networking_connection
  where:
    - version_newest(provider.version, '>= 5.0.0') && !meant_to_stay(@)
    - "!is_set(facts.google_deletion_policy) || facts.google_deletion_policy == 'DELETE'"
let:
  can_abandon: version_newest(provider.version, '>= 5.12.0')
cause: args.deletion_policy
label: the producer still holds its side
message: >-
  If a managed service has used {{ resource }}, its delete fails with "Producer services ... are still using this
  connection", and the network stays.
fix:
  description: >-
    {{ 'Set' if can_abandon else 'Require provider 5.12.0 or later, and set' }} deletion_policy = "ABANDON", or keep the
    network in a longer-lived state.
  safety: unsafe
  apply_first: true
  edits:
    - when: can_abandon
      set: {deletion_policy: ABANDON}
variants:
  - with:
      database: {type: google_sql_database_instance, where: is_set(args.settings.ip_configuration.private_network)}
    unless: stack.legacy
    severity: warning
    message: >-
      Cloud SQL holds {{ resource }} for some time after {{ database }} is gone. Its delete fails with "Producer services ...
      are still using this connection", and the network stays.
  - {}

why: |
  The service producer releases its side of the connection some time after the instance is deleted, so the right
  `depends_on` does not help.
remedy: |
  Set `deletion_policy = "ABANDON"` and apply before destroying. No data is lost. If the network then refuses to go, remove
  the peering by hand. A network and connection in a longer-lived state avoid the problem.
versions: From provider 5.0.0; before that the delete only removed the peering. `deletion_policy` exists from 5.12.0.
errors:
  - 'Producer services .* are still using this connection'
recovery: |
  Delete the VPC peering with `gcloud compute networks peerings delete servicenetworking-googleapis-com --network NETWORK`,
  take the connection out of the state with `terraform state rm`, and destroy again. Make sure first that no instance still
  uses it.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/servicenetworking/resource_service_networking_connection.go
  - https://github.com/hashicorp/terraform-provider-google/issues/16275
  - https://github.com/hashicorp/terraform-provider-google/issues/19908

tests:
  - name: no-producer-in-sight
    expect: {google_service_networking_connection.empty: note, google_service_networking_connection.deleted: note}
    hcl: |
      resource "google_service_networking_connection" "empty" { deletion_policy = "" }
      resource "google_service_networking_connection" "deleted" { deletion_policy = "DELETE" }
      resource "google_service_networking_connection" "unpeered" { deletion_policy = "REMOVE_PEERING" }
  - name: private-cloud-sql
    expect: {google_service_networking_connection.private: warning}
    hcl: |
      resource "google_compute_network" "main" {
        name                    = "main"
        auto_create_subnetworks = false
      }

      resource "google_service_networking_connection" "private" {
        network                 = google_compute_network.main.id
        service                 = "servicenetworking.googleapis.com"
        reserved_peering_ranges = ["managed-services"]
      }

      resource "google_sql_database_instance" "main" {
        name                = "main"
        database_version    = "POSTGRES_16"
        deletion_protection = false

        settings {
          tier = "db-custom-1-3840"

          ip_configuration {
            ipv4_enabled    = false
            private_network = google_compute_network.main.id
          }
        }

        depends_on = [google_service_networking_connection.private]
      }
  - name: connection-abandoned
    expect: clean
    hcl: |
      resource "google_compute_network" "main" {
        name                    = "main"
        auto_create_subnetworks = false
      }

      resource "google_service_networking_connection" "private" {
        network                 = google_compute_network.main.id
        service                 = "servicenetworking.googleapis.com"
        reserved_peering_ranges = ["managed-services"]
        deletion_policy         = "ABANDON"
      }

      resource "google_sql_database_instance" "main" {
        name                = "main"
        database_version    = "POSTGRES_16"
        deletion_protection = false

        settings {
          tier = "db-custom-1-3840"

          ip_configuration {
            ipv4_enabled    = false
            private_network = google_compute_network.main.id
          }
        }

        depends_on = [google_service_networking_connection.private]
      }
  - name: provider-4
    expect: clean
    hcl: |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "~> 4.84"
          }
        }
      }

      resource "google_compute_network" "main" {
        name                    = "main"
        auto_create_subnetworks = false
      }

      resource "google_service_networking_connection" "private" {
        network                 = google_compute_network.main.id
        service                 = "servicenetworking.googleapis.com"
        reserved_peering_ranges = ["managed-services"]
      }
