rows:
  local_sensitive_file: {arguments: [content, content_base64]}
