rows:
  oci_core_volume_backup_policy_assignment: [{whole: oci_core_volume, by: asset_id}, {whole: oci_core_boot_volume, by: asset_id}]
  oci_objectstorage_object_lifecycle_policy: {whole: oci_objectstorage_bucket, by: bucket}
  oci_objectstorage_replication_policy: {whole: oci_objectstorage_bucket, by: bucket}
