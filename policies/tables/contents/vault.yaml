rows:
  vault_kv_secret_v2: {container: vault_mount, by: mount}
  vault_mount: {container: vault_namespace, by: namespace}
  vault_pki_secret_backend_key: {container: vault_mount, by: backend}
  vault_pki_secret_backend_root_cert: {container: vault_mount, by: backend}
  vault_transit_secret_backend_key: {container: vault_mount, by: backend}
