# Routes and firewall rules are left out. The submodules are called at a release that adds no provider bound.

variable "project_id" {}
variable "network_name" {}
variable "auto_create_subnetworks" { default = false }
variable "shared_vpc_host" { default = false }
variable "subnets" {}
variable "subnets_region" { default = null }
variable "secondary_ranges" { default = {} }

module "vpc" {
  source  = "terraform-google-modules/network/google//modules/vpc"
  version = "12.0.0"

  project_id              = var.project_id
  network_name            = var.network_name
  auto_create_subnetworks = var.auto_create_subnetworks
  shared_vpc_host         = var.shared_vpc_host
}

module "subnets" {
  source  = "terraform-google-modules/network/google//modules/subnets"
  version = "12.0.0"

  project_id       = var.project_id
  network_name     = module.vpc.network_name
  subnets          = var.subnets
  subnets_region   = var.subnets_region
  secondary_ranges = var.secondary_ranges
}

output "network_name" { value = module.vpc.network_name }
output "network_id" { value = module.vpc.network_id }
output "network_self_link" { value = module.vpc.network_self_link }
output "project_id" { value = module.vpc.project_id }
output "subnets" { value = module.subnets.subnets }
output "subnets_names" { value = [for subnet in module.subnets.subnets : subnet.name] }
output "subnets_ids" { value = [for subnet in module.subnets.subnets : subnet.id] }
output "subnets_self_links" { value = [for subnet in module.subnets.subnets : subnet.self_link] }
output "subnets_ips" { value = [for subnet in module.subnets.subnets : subnet.ip_cidr_range] }
output "subnets_regions" { value = [for subnet in module.subnets.subnets : subnet.region] }
output "subnets_secondary_ranges" { value = [for subnet in module.subnets.subnets : subnet.secondary_ip_range] }
