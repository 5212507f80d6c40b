rows:
  oci_kms_key: {container: oci_kms_vault, by: management_endpoint}
  oci_objectstorage_object: {container: oci_objectstorage_bucket, by: bucket}
  oci_vault_secret: {container: oci_kms_vault, by: vault_id}
