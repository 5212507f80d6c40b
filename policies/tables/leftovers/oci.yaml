rows:
  oci_kms_key: &scheduled {leaves: it pending deletion for up to 30 days, remedy: "Keep it in a stack that stays, or set time_of_deletion."}
  oci_kms_vault: *scheduled
