rows:
  oci_mysql_mysql_db_system: {argument: deletion_policy.final_backup, discards: SKIP_FINAL_BACKUP, spares: REQUIRE_FINAL_BACKUP}
