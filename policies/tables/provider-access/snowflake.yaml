rows:
  snowflake:
    - {needs: identity, by: role, loses: its role}
    - {needs: membership, by: role, loses: its role}
    - {needs: privileges, by: role}
