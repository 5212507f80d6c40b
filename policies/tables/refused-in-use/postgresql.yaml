rows:
  # The provider reassigns what a role owns only in the database that it is connected to.
  postgresql_role: {everywhere: true, unless: skip_drop_role, errors: [cannot be dropped because some objects depend on it]}
