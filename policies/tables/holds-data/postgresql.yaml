rows:
  postgresql_database: {what: database}
  postgresql_schema: {what: schema}
