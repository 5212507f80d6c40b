rows:
  local_file: &file {gives: file, by: filename}
  local_sensitive_file: *file
