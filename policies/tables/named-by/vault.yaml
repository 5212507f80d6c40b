rows:
  vault_namespace: {argument: namespace, type: vault_namespace, pattern: '[^/]+$'}
  "vault_*_secret_backend_*": {argument: backend, type: vault_mount}
  "vault_*_auth_backend_*": {argument: backend, type: vault_auth_backend}
  vault_kv_secret_v2: {argument: mount, type: vault_mount}
  vault_generic_secret: {argument: path, type: vault_mount, pattern: '^[^/]+'}
