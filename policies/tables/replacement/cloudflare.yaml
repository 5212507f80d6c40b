rows:
  cloudflare_d1_database: [{argument: account_id}, {argument: name}, {argument: jurisdiction}, {argument: primary_location_hint}]
  cloudflare_queue: {argument: account_id}
  cloudflare_r2_bucket: [{argument: account_id}, {argument: name}, {argument: location, computed: true, ignores: case}]
  cloudflare_workers_kv_namespace: {argument: account_id}
  cloudflare_zone: [{argument: account}, {argument: name}]
