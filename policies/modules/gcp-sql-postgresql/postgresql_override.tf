# MySQL's databases and password users take no deletion policy, and its version needs its prefix.
resource "google_sql_database" "default" { deletion_policy = var.database_deletion_policy }
resource "google_sql_database" "additional_databases" { deletion_policy = var.database_deletion_policy }
resource "google_sql_user" "default" { deletion_policy = var.user_deletion_policy }
resource "google_sql_user" "additional_users" { deletion_policy = var.user_deletion_policy }

resource "google_sql_database_instance" "default" {
  database_version = "POSTGRES_${trimprefix(upper(var.database_version), "POSTGRES_")}"
}
