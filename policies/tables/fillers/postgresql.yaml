rows:
  postgresql_default_privileges: {container: postgresql_role, by: owner, leaves: the objects that it creates}
  postgresql_grant: {container: postgresql_role, by: role, when: privileges, matches: ^(CREATE|ALL)$, leaves: the objects that it creates}
