rows:
  google_project: {holds: google_folder, by: folder_id, wait: 60s}
  google_storage_anywhere_cache: {holds: google_storage_bucket, by: bucket, wait: 5000s, versions: < 6.40.0}
  google_vertex_ai_reasoning_engine: {holds: google_compute_network_attachment, by: spec, wait: 35m}
