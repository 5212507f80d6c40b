rows:
  vault_database_secret_backend_connection:
    blocks: vault_mount
    by: backend
    hook: lease\s+revoke|leases/revoke
    likely: true
    because: unmounting has to revoke the credentials that it issued, and their connection is gone by then
    remedy: Run `vault lease revoke -sync -prefix` in a destroy hook on each role.
    recovery: Run `vault lease revoke -force -prefix` on the mount, destroy again, and drop the users in the database by hand.
