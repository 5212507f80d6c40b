rows:
  postgresql_default_privileges: {whole: postgresql_database, by: database}
