rows:
  postgresql_role: {argument: skip_drop_role, no_handover: skip_reassign_owned}
