rows:
  postgresql_grant:
    parent: database
    argument: object_type
    pattern: ^(table|sequence|schema|function)$
    alike: [object_type, schema, objects]
    errors: "could not execute revoke query: pq: tuple concurrently updated"
