variable "name" {}
variable "project_id" {}
variable "network" {}
variable "subnetwork" {}
variable "ip_range_pods" {}
variable "ip_range_services" { default = null }
variable "deletion_protection" { default = true }
variable "remove_default_node_pool" { default = false }
variable "create_service_account" { default = true }
variable "service_account" { default = "" }

locals {
  service_account = var.create_service_account ? google_service_account.cluster_service_account[0].email : var.service_account
}

resource "google_container_cluster" "primary" {
  name                     = var.name
  project                  = var.project_id
  network                  = var.network
  subnetwork               = var.subnetwork
  deletion_protection      = var.deletion_protection
  remove_default_node_pool = var.remove_default_node_pool
  depends_on               = [local.service_account, var.ip_range_pods, var.ip_range_services]
}

resource "google_service_account" "cluster_service_account" {
  count = var.create_service_account ? 1 : 0

  project = var.project_id
}

output "cluster_id" { value = google_container_cluster.primary.id }
output "location" { value = google_container_cluster.primary.location }
output "master_version" { value = google_container_cluster.primary.master_version }
output "ca_certificate" { value = google_container_cluster.primary.master_auth[0].cluster_ca_certificate }
output "service_account" { value = local.service_account }
