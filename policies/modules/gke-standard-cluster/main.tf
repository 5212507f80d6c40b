variable "name" {}
variable "project_id" { default = null }
variable "network" {}
variable "subnetwork" {}
variable "deletion_protection" { default = false }
variable "remove_default_node_pool" { default = true }

resource "google_container_cluster" "main" {
  name                     = var.name
  project                  = var.project_id
  network                  = var.network
  subnetwork               = var.subnetwork
  deletion_protection      = var.deletion_protection
  remove_default_node_pool = var.remove_default_node_pool
}

output "cluster_id" { value = google_container_cluster.main.id }
output "cluster_name" { value = google_container_cluster.main.name }
output "endpoint" { value = google_container_cluster.main.endpoint }
output "ca_certificate" { value = google_container_cluster.main.master_auth[0].cluster_ca_certificate }
