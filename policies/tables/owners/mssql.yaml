rows:
  mssql_user: {server: server, when: roles, matches: ^db_(owner|ddladmin)$, errors: The database principal owns}
