rows:
  scaleway_rdb_user: {server: instance_id, engine: engine, errors: user cannot be dropped because some objects or privileges}
