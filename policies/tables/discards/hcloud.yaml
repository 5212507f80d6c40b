rows:
  hcloud_primary_ip: {argument: auto_delete, takes: comes with that of any server that has the address}
