locals {
  access_logs = { bucket = var.log_bucket_name, enabled = var.logging_enabled }
}
