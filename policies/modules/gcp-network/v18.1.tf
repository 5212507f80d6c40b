variable "private_service_access_config" { default = { enable_private_services_connection = false } }

module "private_service_access" {
  source  = "terraform-google-modules/network/google//modules/private-service-access"
  version = "18.1.0"
  count   = var.private_service_access_config.enable_private_services_connection ? 1 : 0

  project_id    = var.project_id
  network_id    = module.vpc.network_id
  address_name  = var.private_service_access_config.address_name
  prefix_length = var.private_service_access_config.prefix_length
}
