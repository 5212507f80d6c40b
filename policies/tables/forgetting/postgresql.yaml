rows:
  postgresql_role: {argument: skip_drop_role}
