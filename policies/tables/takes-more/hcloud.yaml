rows:
  hcloud_storage_box:
    argument: delete_protection
    takes: lifts its delete protection, and deletes the box with its data
    remedy: Add prevent_destroy.
