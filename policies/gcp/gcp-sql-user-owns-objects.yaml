id: gcp-sql-user-owns-objects
kind: blocker
severity: warning
summary: A PostgreSQL user is dropped while a database still holds its objects

match:
  type: google_sql_user
  where: "!google_stays(@)"
with:
  server:
    type: google_sql_database_instance
    where:
      - refers_to(resource.args.instance, @) || same(resource.args.instance, args.name)
      - starts_with(args.database_version, 'POSTGRES')
  database:
    type: google_sql_database
    where:
      - refers_to(args.instance, server) || same(args.instance, resource.args.instance)
      - >-
        !destroyed_before(@, resource) || google_abandons(@)
        || (!is_set(args.deletion_policy) && version_newest(provider.version, '>= 4.45.0, < 4.47.0'))
cause: args.deletion_policy
label: can be dropped before its tables and grants
message: >-
  {{ resource }} can be dropped while {{ database }} still holds its tables or grants. Destroy then fails with "role ...
  cannot be dropped because some objects depend on it".
related:
  database: may still exist then
fix:
  description: Set deletion_policy = "ABANDON", so that the user goes with its instance.
  safety: unsafe
  apply_first: true
  edits:
    - when: version_newest(provider.version, '>= 3.49.0')
      set: {deletion_policy: ABANDON}
variants:
  - when: server.lifecycle.prevent_destroy && !(stack.ephemeral) && !plan_deletes(@)
    severity: note
  - {}

why: |
  PostgreSQL does not drop a role that owns anything. Users and databases both depend only on the instance, so Terraform
  deletes them at the same time. A second run often works.
remedy: |
  Set `deletion_policy = "ABANDON"` on the user and apply before destroying. If only the user is later removed from the
  code, its login stays. The alternative is `depends_on` from each database to the user.
versions: Users have `deletion_policy` from provider 3.49.0. On databases it defaulted to `ABANDON` in 4.45 and 4.46.
errors:
  - 'role .* cannot be dropped because some objects depend on it'
recovery: |
  Run the destroy again, which works once the database is gone. If the instance goes too, you can take the user out of the state.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/sql_user.html.markdown
  - https://github.com/hashicorp/terraform-provider-google/issues/7135
  - https://github.com/terraform-google-modules/terraform-google-sql-db/issues/323

tests:
  - name: on-an-instance-that-is-never-destroyed
    expect: {google_sql_user.app: note}
    hcl: |
      resource "google_sql_database_instance" "main" {
        database_version = "POSTGRES_16"
        lifecycle { prevent_destroy = true }
      }
      resource "google_sql_database" "app" { instance = google_sql_database_instance.main.name }
      resource "google_sql_user" "app" { instance = google_sql_database_instance.main.name }
  - name: ordered-but-the-database-is-abandoned
    expect: google_sql_user.app
    hcl: |
      resource "google_sql_database_instance" "main" { database_version = "POSTGRES_16" }
      resource "google_sql_user" "app" { instance = google_sql_database_instance.main.name }
      resource "google_sql_database" "app" {
        instance        = google_sql_database_instance.main.name
        deletion_policy = "ABANDON"
        depends_on      = [google_sql_user.app]
      }
  - name: database-on-another-instance
    expect: clean
    hcl: |
      resource "google_sql_database_instance" "main" { database_version = "POSTGRES_16" }
      resource "google_sql_user" "app" { instance = google_sql_database_instance.main.name }
      resource "google_sql_database" "app" { instance = "other" }
  - name: user-and-database-unordered
    expect: {google_sql_user.app: warning}
    hcl: |
      variable "password" {}

      resource "google_sql_database_instance" "main" {
        name                = "main"
        database_version    = "POSTGRES_16"
        deletion_protection = false

        settings {
          tier = "db-custom-1-3840"
        }
      }

      resource "google_sql_database" "app" {
        name     = "app"
        instance = google_sql_database_instance.main.name
      }

      resource "google_sql_user" "app" {
        name     = "app"
        instance = google_sql_database_instance.main.name
        password = var.password
      }
  - name: user-abandoned
    expect: clean
    hcl: |
      variable "password" {}

      resource "google_sql_database_instance" "main" {
        name                = "main"
        database_version    = "POSTGRES_16"
        deletion_protection = false

        settings {
          tier = "db-custom-1-3840"
        }
      }

      resource "google_sql_database" "app" {
        name     = "app"
        instance = google_sql_database_instance.main.name
      }

      resource "google_sql_user" "app" {
        name            = "app"
        instance        = google_sql_database_instance.main.name
        password        = var.password
        deletion_policy = "ABANDON"
      }
  - name: database-dropped-first
    expect: clean
    hcl: |
      variable "password" {}

      resource "google_sql_database_instance" "main" {
        name                = "main"
        database_version    = "POSTGRES_16"
        deletion_protection = false

        settings {
          tier = "db-custom-1-3840"
        }
      }

      resource "google_sql_database" "app" {
        name     = "app"
        instance = google_sql_database_instance.main.name

        depends_on = [google_sql_user.app]
      }

      resource "google_sql_user" "app" {
        name     = "app"
        instance = google_sql_database_instance.main.name
        password = var.password
      }
  - name: mysql
    expect: clean
    hcl: |
      variable "password" {}

      resource "google_sql_database_instance" "main" {
        name                = "main"
        database_version    = "MYSQL_8_0"
        deletion_protection = false

        settings {
          tier = "db-custom-1-3840"
        }
      }

      resource "google_sql_database" "app" {
        name     = "app"
        instance = google_sql_database_instance.main.name
      }

      resource "google_sql_user" "app" {
        name     = "app"
        instance = google_sql_database_instance.main.name
        password = var.password
      }
