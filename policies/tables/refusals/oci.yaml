rows:
  oci_kms_vault: &pending
    blocks: oci_identity_compartment
    by: compartment_id
    if_blocked_has: enable_delete
    because: a vault, key or secret in it is only scheduled for deletion
    remedy: Keep vaults, keys and secrets in a compartment that stays.
    errors: 'expected the resource to reach state\(s\): DELETED, but the service reported unexpected state: ACTIVE'
  oci_kms_key: *pending
  oci_vault_secret: *pending
