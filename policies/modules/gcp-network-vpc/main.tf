variable "project_id" {}
variable "network_name" {}
variable "auto_create_subnetworks" { default = false }
variable "shared_vpc_host" { default = false }

resource "google_compute_network" "network" {
  provider = google-beta

  project                 = var.project_id
  name                    = var.network_name
  auto_create_subnetworks = var.auto_create_subnetworks
}

resource "google_compute_shared_vpc_host_project" "shared_vpc_host" {
  count = var.shared_vpc_host ? 1 : 0

  project    = var.project_id
  depends_on = [google_compute_network.network]
}

output "network" { value = google_compute_network.network }
output "network_name" { value = google_compute_network.network.name }
output "network_id" { value = google_compute_network.network.id }
output "network_self_link" { value = google_compute_network.network.self_link }
output "project_id" { value = try(google_compute_shared_vpc_host_project.shared_vpc_host[0].project, google_compute_network.network.project) }
