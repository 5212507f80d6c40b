rows:
  cloudflare_r2_bucket: {holds: objects, filled: by-use, errors: The bucket you tried to delete.* is not empty}
