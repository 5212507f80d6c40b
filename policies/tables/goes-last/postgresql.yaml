rows:
  postgresql_database: {by: name}
