rows:
  ibm_container_vpc_cluster: {holds: ibm_is_subnet, by: zones, wait: 10m, errors: Cannot delete the subnet while it is in use by}
