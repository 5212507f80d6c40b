rows:
  oci_load_balancer: {argument: is_delete_protection_enabled}
  oci_load_balancer_load_balancer: {argument: is_delete_protection_enabled}
  oci_mysql_mysql_db_system: {argument: deletion_policy.is_delete_protected}
  oci_mysql_replica: {argument: is_delete_protected}
