rows:
  oci_core_instance: {argument: preserve_boot_volume, leaves: its boot volume, nature: accident}
  oci_identity_compartment: {argument: enable_delete, forgets: false, deletes: true, by_default: true}
