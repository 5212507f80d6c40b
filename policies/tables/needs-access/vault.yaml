rows:
  vault_aws_secret_backend:
    needs: user-policy
    by: access_key
    via: user
    outcome: Vault then cannot revoke its leases, and keeps the mount.
    errors: failed to revoke
  vault_mount:
    needs: connection
    own: true
    outcome: If it has issued credentials, Vault then cannot revoke them, and keeps the mount.
    errors: failed to revoke
