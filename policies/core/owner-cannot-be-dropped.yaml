id: owner-cannot-be-dropped
kind: blocker
severity: note
nature: accident
deleted: warning
summary: A database role is dropped while it still owns objects
covers: gcp-sql-user-owns-objects

match:
  table: owners
  where:
    - (stack.ephemeral || !lasts(@)) && !google_stays(@)
    - row_applies(@, row) && get(args, row.argument) != row.allows
let:
  server: referents(get(args, row.server))[?block == 'resource']
collect:
  grants:
    role: filler
    where:
      - refers_to(facts.fills[*].targets, resource) || same(facts.fills[*].targets[][], resource.facts.own_name)
      - left_in(@, resource)
      # In the database that it connects to, the provider hands the objects over by itself.
      - get(resource.args, row.no_handover) || !same(args.database, not_null(provider.args.database, 'postgres'))
when: >-
  grants || row.server && (!(row.engine) || server[?matches(get(args, row.engine), '(?i)^postgres')])
unless:
  - cleared_by_hook(@)
  - exists: {type: "*_database", destroyed_before: resource, where: "!google_stays(@)"}
cause: get(args, row.argument)
label: can be dropped before what it owns
message: >-
  Once {{ resource }} owns a table or a schema, destroy fails on it, because it is dropped while its database is still there.
related:
  grants: lets it create objects
fix:
  description: >-
    Make its databases depend on it, so that they go first{% if row.argument %}. If the server goes too, you can set
    {{ row.argument }} = {{ row.allows | tojson }} instead{% endif %}.
  safety: unsafe
  apply_first: true
  edits:
    - when: row.argument
      set_from: {"{{ row.argument }}": row.allows}

why: |
  PostgreSQL and SQL Server do not drop a role that owns anything, and an application's tables belong to the role that created
  them. The role depends on its server, so Terraform drops it first, and nothing orders it after the databases.
remedy: |
  Make each database depend on the role, or let the role go with its server. For a role that goes alone, hand its objects
  over first.
errors:
  - cannot be dropped because some objects depend on it
recovery: |
  In each database, run REASSIGN OWNED BY the role TO another, and DROP OWNED BY the role. If the server is to go too, take
  the role out of the state instead. Then run the destroy again.
evidence: reports
sources:
  - https://github.com/cyrilgdn/terraform-provider-postgresql/issues/203
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/24736
  - https://github.com/betr-io/terraform-provider-mssql/issues/29
  - https://github.com/scaleway/terraform-provider-scaleway/issues/801

tests:
  - name: may-create-in-another-database
    ephemeral: true
    expect: {postgresql_role.app: warning}
    hcl: |
      resource "postgresql_database" "app" { name = "app" }
      resource "postgresql_role" "app" { name = "app" }
      resource "postgresql_grant" "create" {
        database   = postgresql_database.app.name
        role       = postgresql_role.app.name
        privileges = ["CONNECT", "CREATE"]
      }
  - name: its-database-goes-first
    ephemeral: true
    expect: clean
    hcl: |
      resource "postgresql_database" "app" { owner = postgresql_role.app.name }
      resource "postgresql_role" "app" { name = "app" }
      resource "postgresql_grant" "create" {
        database   = postgresql_database.app.name
        role       = postgresql_role.app.name
        privileges = ["CONNECT", "CREATE"]
      }
  - name: only-reads-or-in-the-providers-database
    ephemeral: true
    expect: clean
    hcl: |
      resource "postgresql_role" "app" { name = "app" }
      resource "postgresql_grant" "read" {
        database   = "app"
        role       = postgresql_role.app.name
        privileges = ["SELECT"]
      }
      resource "postgresql_grant" "create" {
        database   = "postgres"
        role       = postgresql_role.app.name
        privileges = ["CREATE"]
      }
  - name: by-the-engine-of-its-server
    expect: {google_sql_user.postgres: note}
    hcl: |
      resource "google_sql_database_instance" "postgres" { database_version = "POSTGRES_16" }
      resource "google_sql_user" "postgres" { instance = google_sql_database_instance.postgres.name }
      resource "google_sql_database_instance" "mysql" { database_version = "MYSQL_8_0" }
      resource "google_sql_user" "mysql" { instance = google_sql_database_instance.mysql.name }
