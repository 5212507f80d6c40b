variable "project_id" {}
variable "vpc_network" {}
variable "address" { default = "" }
variable "prefix_length" { default = 16 }
variable "deletion_policy" { default = null }

data "google_compute_network" "main" {
  project = var.project_id
  name    = var.vpc_network
}

resource "google_compute_global_address" "google-managed-services-range" {
  project       = var.project_id
  network       = data.google_compute_network.main.self_link
  name          = "google-managed-services-${var.vpc_network}"
  address       = var.address
  prefix_length = var.prefix_length
  address_type  = "INTERNAL"
  purpose       = "VPC_PEERING"
}

resource "google_service_networking_connection" "private_service_access" {
  service                 = "servicenetworking.googleapis.com"
  network                 = data.google_compute_network.main.self_link
  reserved_peering_ranges = [google_compute_global_address.google-managed-services-range.name]
  deletion_policy         = var.deletion_policy
}

resource "null_resource" "dependency_setter" {
  depends_on = [google_service_networking_connection.private_service_access]
}

# Only this output leads to the connection.
output "peering_completed" { value = null_resource.dependency_setter.id }
output "address" { value = google_compute_global_address.google-managed-services-range.address }
output "google_compute_global_address_name" { value = google_compute_global_address.google-managed-services-range.name }
