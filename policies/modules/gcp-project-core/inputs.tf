# The inputs that the project factory hands on to this submodule unchanged.

variable "name" {}
variable "project_id" { default = "" }
variable "random_project_id" { default = false }
variable "random_project_id_length" { default = null }
variable "org_id" { default = null }
variable "folder_id" { default = "" }
variable "billing_account" {}
variable "deletion_policy" { default = "PREVENT" }
variable "lien" { default = false }
variable "auto_create_network" { default = false }
variable "labels" { default = {} }
variable "activate_apis" { default = ["compute.googleapis.com"] }
variable "activate_api_identities" { default = [] }
variable "disable_services_on_destroy" { default = true }
variable "disable_dependent_services" { default = true }
variable "enable_shared_vpc_host_project" { default = false }
variable "default_service_account" { default = "disable" }
variable "create_project_sa" { default = true }
variable "project_sa_name" { default = "project-service-account" }
variable "bucket_project" { default = "" }
variable "bucket_name" { default = "" }
variable "bucket_location" { default = "US" }
variable "bucket_force_destroy" { default = false }
variable "bucket_versioning" { default = false }
