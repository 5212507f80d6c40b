rows:
  postgresql_extension: {holds: objects that depend on it, argument: drop_cascade, filled: by-use, errors: cannot drop extension .* other objects depend on it}
  postgresql_function: {holds: triggers that depend on it, argument: drop_cascade, filled: by-hand}
  postgresql_schema: {holds: tables, argument: drop_cascade, filled: by-use, errors: cannot drop schema .* other objects depend on it}
  postgresql_server: {holds: foreign tables and user mappings, argument: drop_cascade, filled: by-hand}
