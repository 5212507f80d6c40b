rows:
  vault_generic_secret: {what: secret}
  vault_keymgmt_key: {what: key}
  vault_kv_secret: {what: secret}
  vault_kv_secret_v2: {what: secret}
  vault_mount: {what: secrets engine}
  vault_namespace: {what: namespace}
  vault_pki_secret_backend_key: {what: key}
  vault_pki_secret_backend_root_cert: {what: certificate authority}
  vault_ssh_secret_backend_ca: {what: certificate authority}
  vault_transit_secret_backend_key: {what: key}
