variable "project_id" {}
variable "enable_apis" { default = true }
variable "activate_apis" { default = [] }
variable "activate_api_identities" { default = [] }
variable "disable_services_on_destroy" { default = true }
variable "disable_dependent_services" { default = true }

locals {
  grants = merge([for each in var.activate_api_identities : { for role in each.roles : "${each.api} ${role}" => { api = each.api, role = role } }]...)
}

resource "google_project_service" "project_services" {
  for_each = toset([for api in concat(var.activate_apis, var.activate_api_identities[*].api) : api if var.enable_apis])

  project                    = var.project_id
  service                    = each.key
  disable_on_destroy         = var.disable_services_on_destroy
  disable_dependent_services = var.disable_dependent_services
}

resource "google_project_service_identity" "project_service_identities" {
  provider = google-beta
  for_each = setsubtract(var.activate_api_identities[*].api, ["compute.googleapis.com"])

  project = var.project_id
  service = each.key
}

data "google_compute_default_service_account" "default" {
  count = contains(var.activate_api_identities[*].api, "compute.googleapis.com") ? 1 : 0

  project = var.project_id
}

resource "google_project_iam_member" "project_service_identity_roles" {
  for_each = local.grants

  project = var.project_id
  role    = each.value.role
  member  = "serviceAccount:${try(google_project_service_identity.project_service_identities[each.value.api].email, data.google_compute_default_service_account.default[0].email)}"
}

output "project_id" {
  value      = var.project_id
  depends_on = [google_project_service.project_services]
}

output "enabled_apis" { value = values(google_project_service.project_services)[*].service }
