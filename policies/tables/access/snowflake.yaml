rows:
  snowflake_account_role: &role {gives: identity, by: name}
  snowflake_role: *role
  snowflake_grant_account_role: {gives: membership, by: role_name}
  snowflake_grant_privileges_to_account_role: {gives: privileges, by: account_role_name}
