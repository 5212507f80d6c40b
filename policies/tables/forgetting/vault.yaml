rows:
  vault_generic_endpoint: {argument: disable_delete, leaves: what it wrote}
  vault_kv_secret_v2: {argument: delete_all_versions, forgets: false, deletes: true, by_default: true, leaves: its earlier versions}
