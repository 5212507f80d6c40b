rows:
  aws:
    - {needs: role-policy, by: assume_role.role_arn}
    - {needs: identity, by: assume_role.role_arn, pattern: ':role/(?:.*/)?(.+)', loses: its role}
    - {needs: user-policy, by: access_key, via: user}
