id: gcp-cloud-run-direct-vpc-holds-subnet
kind: blocker
severity: warning
summary: Cloud Run keeps addresses in a subnet for hours after the workload is gone

match:
  type: [google_cloud_run_v2_service, google_cloud_run_v2_job, google_cloud_run_v2_worker_pool]
let:
  subnets: >-
    [args.template.vpc_access, args.template.template.vpc_access][].network_interfaces[].subnetwork
with:
  subnet:
    type: google_compute_subnetwork
    where: ["refers_to(subnets, @)", "!google_stays(@)"]
unless:
  - exists:
      type: time_sleep
      where: seconds(args.destroy_duration) >= `7200`
      destroyed_after: resource
      destroyed_before: subnet
label: leaves addresses in the subnet
message: >-
  Cloud Run releases the addresses of {{ resource }} an hour or two after it is deleted. Until then the delete of {{ subnet }}
  fails with "already being used by ... serverless-ipv4".
related:
  subnet: cannot be deleted in the same run
fix: Keep the subnet and its network in a longer-lived state, or run destroy again a few hours later.

why: Direct VPC egress reserves `serverless-ipv4-*` addresses, which only Cloud Run can release.
remedy: Keep the subnet and its network in a longer-lived state, or run destroy again a few hours later. No data is at stake.
errors: 'is already being used by \S*serverless-ipv4-'
recovery: >-
  Wait until Cloud Run has released its addresses, which takes one to two hours or more, and destroy again.
evidence: reports
sources:
  - https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/pull/2867
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/cloud_run_v2_service.html.markdown

tests:
  - name: a-job-behind-a-short-wait
    expect: google_cloud_run_v2_job.batch
    hcl: |
      resource "google_compute_subnetwork" "run" {}
      resource "time_sleep" "release" {
        destroy_duration = "5m"
        depends_on       = [google_compute_subnetwork.run]
      }
      resource "google_cloud_run_v2_job" "batch" {
        template {
          template {
            vpc_access {
              network_interfaces { subnetwork = google_compute_subnetwork.run.name }
            }
          }
        }
        depends_on = [time_sleep.release]
      }
  - name: subnet-abandoned
    expect: clean
    hcl: |
      resource "google_compute_subnetwork" "run" { deletion_policy = "ABANDON" }
      resource "google_cloud_run_v2_worker_pool" "workers" {
        template {
          vpc_access {
            network_interfaces { subnetwork = google_compute_subnetwork.run.name }
          }
        }
      }
  - name: subnet-in-same-state
    expect: {google_cloud_run_v2_service.api: warning}
    hcl: |
      resource "google_compute_subnetwork" "run" {
        name          = "run"
        region        = "europe-west1"
        network       = "main"
        ip_cidr_range = "10.8.0.0/24"
      }

      resource "google_cloud_run_v2_service" "api" {
        name                = "api"
        location            = "europe-west1"
        deletion_protection = false

        template {
          vpc_access {
            network_interfaces {
              subnetwork = google_compute_subnetwork.run.id
            }
          }

          containers {
            image = "example.test/api:1"
          }
        }
      }
  - name: subnet-managed-elsewhere
    expect: clean
    hcl: |
      data "google_compute_subnetwork" "run" {
        name   = "run"
        region = "europe-west1"
      }

      resource "google_cloud_run_v2_service" "api" {
        name                = "api"
        location            = "europe-west1"
        deletion_protection = false

        template {
          vpc_access {
            network_interfaces {
              subnetwork = data.google_compute_subnetwork.run.id
            }
          }

          containers {
            image = "example.test/api:1"
          }
        }
      }
