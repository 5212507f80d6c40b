# What MySQL lacks: deletion policies, a version without its prefix, and Autokey.
resource "google_sql_database" "default" { deletion_policy = var.database_deletion_policy }
resource "google_sql_database" "additional_databases" { deletion_policy = var.database_deletion_policy }
resource "google_sql_user" "default" { deletion_policy = var.user_deletion_policy }
resource "google_sql_user" "additional_users" { deletion_policy = var.user_deletion_policy }

resource "google_sql_database_instance" "default" {
  database_version    = "POSTGRES_${trimprefix(upper(var.database_version), "POSTGRES_")}"
  encryption_key_name = var.encryption_key_name == null ? local.autokey : var.encryption_key_name
}
