variable "svpc_host_project_id" { default = "" }

module "project-factory" {
  source  = "terraform-google-modules/project-factory/google//modules/core_project_factory"
  version = "18.1.0"

  shared_vpc                        = var.svpc_host_project_id
  enable_shared_vpc_service_project = var.svpc_host_project_id != ""
  name                              = var.name
  project_id                        = var.project_id
  random_project_id                 = var.random_project_id
  random_project_id_length          = var.random_project_id_length
  org_id                            = var.org_id
  folder_id                         = var.folder_id
  billing_account                   = var.billing_account
  deletion_policy                   = var.deletion_policy
  lien                              = var.lien
  auto_create_network               = var.auto_create_network
  labels                            = var.labels
  activate_apis                     = var.activate_apis
  activate_api_identities           = var.activate_api_identities
  disable_services_on_destroy       = var.disable_services_on_destroy
  disable_dependent_services        = var.disable_dependent_services
  enable_shared_vpc_host_project    = var.enable_shared_vpc_host_project
  default_service_account           = var.default_service_account
  create_project_sa                 = var.create_project_sa
  project_sa_name                   = var.project_sa_name
  bucket_project                    = var.bucket_project
  bucket_name                       = var.bucket_name
  bucket_location                   = var.bucket_location
  bucket_force_destroy              = var.bucket_force_destroy
  bucket_versioning                 = var.bucket_versioning
}

output "project_id" { value = module.project-factory.project_id }
output "project_number" { value = module.project-factory.project_number }
output "project_name" { value = module.project-factory.project_name }
output "enabled_apis" { value = module.project-factory.enabled_apis }
output "service_account_email" { value = module.project-factory.service_account_email }
