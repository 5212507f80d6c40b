rows:
  hcloud_floating_ip: {what: static address}
  hcloud_primary_ip: {what: static address}
  hcloud_snapshot: {what: snapshot}
  hcloud_storage_box: {what: storage box}
  hcloud_volume: {what: volume}
  hcloud_zone: {what: DNS zone}
