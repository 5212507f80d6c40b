variable "shared_vpc" { default = "" }
variable "enable_shared_vpc_service_project" {}

locals {
  stem            = var.project_id != "" ? var.project_id : var.name
  has_long_suffix = coalesce(var.random_project_id_length, 0) > 0
  suffix          = local.has_long_suffix ? random_string.random_project_id_suffix[0].result : random_id.random_project_id_suffix.hex
  id              = var.random_project_id ? "${local.stem}-${local.suffix}" : local.stem
}

resource "random_id" "random_project_id_suffix" {
  byte_length = 2
}

resource "random_string" "random_project_id_suffix" {
  count = local.has_long_suffix ? 1 : 0

  length = var.random_project_id_length
}

resource "google_project" "main" {
  project_id          = local.id
  name                = var.name
  folder_id           = var.folder_id == "" ? null : var.folder_id
  org_id              = var.folder_id == "" ? var.org_id : null
  billing_account     = var.billing_account
  deletion_policy     = var.deletion_policy
  auto_create_network = var.auto_create_network
  labels              = var.labels
}

resource "google_resource_manager_lien" "lien" {
  count = var.lien ? 1 : 0

  parent       = "projects/${google_project.main.number}"
  restrictions = ["resourcemanager.projects.delete"]
}

# At the release with the widest provider bounds, so that it adds none.
module "project_services" {
  source  = "terraform-google-modules/project-factory/google//modules/project_services"
  version = "18.1.0"

  project_id                  = google_project.main.project_id
  activate_apis               = var.activate_apis
  activate_api_identities     = var.activate_api_identities
  disable_services_on_destroy = var.disable_services_on_destroy
  disable_dependent_services  = var.disable_dependent_services
}

resource "google_compute_shared_vpc_host_project" "shared_vpc_host" {
  provider = google-beta
  count    = var.enable_shared_vpc_host_project ? 1 : 0

  project    = google_project.main.project_id
  depends_on = [module.project_services]
}

resource "google_compute_shared_vpc_service_project" "shared_vpc_attachment" {
  provider = google-beta
  count    = var.enable_shared_vpc_service_project ? 1 : 0

  host_project    = var.shared_vpc
  service_project = google_project.main.project_id
  depends_on      = [module.project_services]
}

resource "google_project_default_service_accounts" "default_service_accounts" {
  count = lower(var.default_service_account) != "keep" ? 1 : 0

  project        = google_project.main.project_id
  action         = upper(var.default_service_account)
  restore_policy = "REVERT_AND_IGNORE_FAILURE"
  depends_on     = [module.project_services]
}

resource "google_service_account" "default_service_account" {
  count = var.create_project_sa ? 1 : 0

  project    = google_project.main.project_id
  account_id = var.project_sa_name
}

resource "google_storage_bucket" "project_bucket" {
  provider = google-beta
  count    = var.bucket_project != "" ? 1 : 0

  project       = var.bucket_project != local.stem ? var.bucket_project : google_project.main.project_id
  name          = var.bucket_name == "" ? "${local.id}-state" : var.bucket_name
  location      = var.bucket_location
  force_destroy = var.bucket_force_destroy

  versioning {
    enabled = var.bucket_versioning
  }
}

output "project_id" {
  value      = google_project.main.project_id
  depends_on = [module.project_services, google_compute_shared_vpc_host_project.shared_vpc_host, google_compute_shared_vpc_service_project.shared_vpc_attachment]
}

output "project_number" {
  value      = google_project.main.number
  depends_on = [module.project_services]
}

output "project_name" { value = google_project.main.name }
output "enabled_apis" { value = module.project_services.enabled_apis }
output "service_account_email" { value = try(google_service_account.default_service_account[0].email, "") }
