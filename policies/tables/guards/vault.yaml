rows:
  vault_keymgmt_key: {argument: deletion_allowed, refuses: false, allows: true, by_default: ">= 0"}
  vault_transform_transformation: {argument: deletion_allowed, refuses: false, allows: true, by_default: ">= 0", nature: accident}
  vault_transit_secret_backend_key: {argument: deletion_allowed, refuses: false, allows: true, by_default: ">= 0"}
