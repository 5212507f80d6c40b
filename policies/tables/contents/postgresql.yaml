rows:
  postgresql_extension: {container: postgresql_database, by: database}
  postgresql_function: {container: postgresql_database, by: database}
  postgresql_schema: {container: postgresql_database, by: database}
