variable "project_id" {}
variable "network_id" {}
variable "address_name" { default = "private-ip-address" }
variable "prefix_length" { default = 16 }

resource "google_compute_global_address" "private_ip_address" {
  project       = var.project_id
  network       = var.network_id
  name          = var.address_name
  prefix_length = var.prefix_length
  address_type  = "INTERNAL"
  purpose       = "VPC_PEERING"
}

resource "google_service_networking_connection" "private_vpc_connection" {
  service                 = "servicenetworking.googleapis.com"
  network                 = var.network_id
  reserved_peering_ranges = [google_compute_global_address.private_ip_address.name]
}
