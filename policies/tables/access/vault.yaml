rows:
  vault_policy: {gives: policy, by: name}
  vault_database_secret_backend_connection: {gives: connection, by: backend}
