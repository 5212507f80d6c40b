rows:
  postgresql_database: &owner {argument: owner, type: postgresql_role}
  postgresql_default_privileges: [*owner, &role {argument: role, type: postgresql_role}, &database {argument: database, type: postgresql_database}]
  postgresql_extension: [*database, &schema {argument: schema, type: postgresql_schema}]
  postgresql_function: [*database, *schema]
  postgresql_grant: [*role, *database, *schema]
  postgresql_grant_role: [*role, {argument: grant_role, type: postgresql_role}]
  postgresql_publication: [*owner, *database]
  postgresql_replication_slot: *database
  postgresql_schema: [*owner, *database]
