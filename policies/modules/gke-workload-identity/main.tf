# The outputs never lead to the grants. The kubectl call that annotates an existing account is left out.

variable "name" {}
variable "project_id" {}
variable "namespace" { default = "default" }
variable "gcp_sa_name" { default = null }
variable "k8s_sa_name" { default = null }
variable "k8s_sa_project_id" { default = null }
variable "use_existing_gcp_sa" { default = false }
variable "use_existing_k8s_sa" { default = false }
variable "roles" { default = [] }

locals {
  account_id = var.gcp_sa_name == null ? trimsuffix(substr(var.name, 0, 30), "-") : var.gcp_sa_name
  account    = var.use_existing_gcp_sa ? data.google_service_account.cluster_service_account[0] : google_service_account.cluster_service_account[0]
  k8s_name   = var.k8s_sa_name == null ? var.name : var.k8s_sa_name
  k8s        = var.use_existing_k8s_sa ? { name = local.k8s_name, namespace = var.namespace } : kubernetes_service_account.main[0].metadata[0]
}

data "google_service_account" "cluster_service_account" {
  count = var.use_existing_gcp_sa ? 1 : 0

  project    = var.project_id
  account_id = local.account_id
}

resource "google_service_account" "cluster_service_account" {
  count = var.use_existing_gcp_sa ? 0 : 1

  project    = var.project_id
  account_id = local.account_id
  depends_on = [local.k8s_name, var.k8s_sa_project_id]
}

resource "kubernetes_service_account" "main" {
  count = var.use_existing_k8s_sa ? 0 : 1

  metadata {
    namespace   = var.namespace
    name        = local.k8s_name
    annotations = { "iam.gke.io/gcp-service-account" = local.account.email }
  }
}

resource "google_service_account_iam_member" "main" {
  service_account_id = local.account.name
  role               = "roles/iam.workloadIdentityUser"
  member             = "serviceAccount:${coalesce(var.k8s_sa_project_id, var.project_id)}.svc.id.goog[${var.namespace}/${local.k8s.name}]"
}

resource "google_project_iam_member" "workload_identity_sa_bindings" {
  for_each = toset(var.roles)

  project = var.project_id
  role    = each.key
  member  = "serviceAccount:${local.account.email}"
}

output "gcp_service_account" { value = local.account }
output "gcp_service_account_email" { value = local.account.email }
output "gcp_service_account_fqn" { value = "serviceAccount:${local.account.email}" }
output "k8s_service_account_name" { value = local.k8s.name }
output "k8s_service_account_namespace" { value = local.k8s.namespace }
