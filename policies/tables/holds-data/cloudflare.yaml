rows:
  cloudflare_d1_database: {what: database}
  cloudflare_queue: {what: queue}
  cloudflare_r2_bucket: {what: bucket}
  cloudflare_workers_kv_namespace: {what: data store}
  cloudflare_zone: {what: DNS zone}
