rows:
  postgresql_publication: {arguments: [owner]}
  postgresql_schema: {arguments: [owner]}
