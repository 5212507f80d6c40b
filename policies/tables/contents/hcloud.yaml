rows:
  hcloud_storage_box_snapshot: {container: hcloud_storage_box, by: storage_box_id}
  hcloud_zone_rrset: {container: hcloud_zone, by: zone}
