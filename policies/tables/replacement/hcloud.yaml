rows:
  hcloud_floating_ip: [{argument: type}, {argument: home_location, computed: true}]
  hcloud_primary_ip: [{argument: type}, {argument: location, computed: true}]
  hcloud_snapshot: {argument: server_id}
  hcloud_storage_box: [{argument: location}, {argument: ssh_keys, unordered: true}]
  hcloud_volume: {argument: location, computed: true}
  hcloud_zone: [{argument: name}, {argument: mode}]
