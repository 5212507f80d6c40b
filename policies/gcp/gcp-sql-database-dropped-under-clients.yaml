id: gcp-sql-database-dropped-under-clients
kind: blocker
severity: note
nature: accident
summary: A PostgreSQL database is dropped while a service is still connected to it

match:
  type: google_sql_database
  where: "!google_stays(@)"
with:
  server:
    type: google_sql_database_instance
    where:
      - refers_to(resource.args.instance, @) || same(resource.args.instance, args.name)
      - starts_with(args.database_version, 'POSTGRES')
collect:
  clients:
    type:
      - google_cloud_run_service
      - google_cloud_run_v2_service
      - google_cloudfunctions_function
      - google_cloudfunctions2_function
      - google_compute_instance
      - helm_release
      - "kubernetes_deployment*"
    where:
      - refers_to(args, server)
      # A client that names another database is not connected to this one.
      - "!(referents(args)[?type == 'google_sql_database'])"
      - "!destroyed_before(@, resource) && !destroyed_before(resource, @)"
when: clients
cause: args.deletion_policy
label: can be dropped under its clients
message: >-
  {{ resource }} can be dropped while {{ clients }} still runs. If a connection is open, destroy fails with "database
  ... is being accessed by other users".
related:
  clients: connects to the instance
fix:
  description: >-
    Set deletion_policy = "ABANDON", so that the database goes with its instance, or make {{ clients }} depend on it.
  safety: unsafe
  apply_first: true
  edits:
    - when: version_newest(provider.version, '>= 4.45.0')
      set: {deletion_policy: ABANDON}

why: |
  PostgreSQL does not drop a database that has a session. A client refers to the instance for its address, but not to the
  database, so Terraform deletes the two at the same time. A second run usually works.
remedy: |
  Set `deletion_policy = "ABANDON"` on the database and apply before destroying. If only the database is later removed
  from the code, it stays. The alternative is `depends_on` from each client to the database.
versions: Databases have `deletion_policy` from provider 4.45.0.
errors: is being accessed by other users
recovery: >-
  Stop the clients that are still connected, and destroy again. If the instance goes too, `terraform state rm` on the
  database is enough.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/12968
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/6821

tests:
  - name: client-knows-only-the-instance
    expect: {google_sql_database.app: note}
    hcl: |
      resource "google_sql_database_instance" "main" { database_version = "POSTGRES_16" }
      resource "google_sql_database" "app" { instance = google_sql_database_instance.main.name }
      resource "google_sql_database" "abandoned" {
        instance        = google_sql_database_instance.main.name
        deletion_policy = "ABANDON"
      }
      resource "helm_release" "app" { values = ["host: ${google_sql_database_instance.main.private_ip_address}"] }
  - name: ordered-or-mysql
    expect: clean
    hcl: |
      resource "google_sql_database_instance" "main" { database_version = "POSTGRES_16" }
      resource "google_sql_database" "app" { instance = google_sql_database_instance.main.name }
      resource "helm_release" "app" {
        values     = ["host: ${google_sql_database_instance.main.private_ip_address}"]
        depends_on = [google_sql_database.app]
      }
      resource "google_sql_database_instance" "blog" { database_version = "MYSQL_8_0" }
      resource "google_sql_database" "blog" { instance = google_sql_database_instance.blog.name }
      resource "helm_release" "blog" { values = ["host: ${google_sql_database_instance.blog.private_ip_address}"] }
