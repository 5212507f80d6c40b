rows:
  alicloud_ram_user: {holds: policies and credentials, argument: force, filled: by-hand}
