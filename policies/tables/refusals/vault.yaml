rows:
  vault_generic_endpoint: &config
    argument: path
    pattern: ^/?auth/[^/]+/config$
    unless: disable_delete
    likely: true
    because: the config path of most auth methods takes no delete
    remedy: Write it with vault_generic_endpoint and disable_delete = true. It goes with its auth method.
    errors: unsupported operation
    recovery: Drop it with `terraform state rm`, and destroy again.
  vault_generic_secret: {<<: *config, unless: []}
