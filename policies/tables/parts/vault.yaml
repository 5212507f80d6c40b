rows:
  vault_kv_secret_backend_v2: {whole: vault_mount, by: mount}
  vault_pki_secret_backend_config_urls: {whole: vault_mount, by: backend}
  vault_pki_secret_backend_crl_config: {whole: vault_mount, by: backend}
