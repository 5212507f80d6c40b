rows:
  cloudflare_dns_record: {container: cloudflare_zone, by: zone_id}
  cloudflare_record: {container: cloudflare_zone, by: zone_id}
  cloudflare_workers_kv: {container: cloudflare_workers_kv_namespace, by: namespace_id}
