rows:
  cloudflare_r2_bucket_cors: {whole: cloudflare_r2_bucket, by: bucket_name}
  cloudflare_r2_bucket_lifecycle: {whole: cloudflare_r2_bucket, by: bucket_name}
  cloudflare_r2_bucket_lock: {whole: cloudflare_r2_bucket, by: bucket_name}
  cloudflare_zero_trust_tunnel_cloudflared_config: {whole: cloudflare_zero_trust_tunnel_cloudflared, by: tunnel_id}
  cloudflare_zone_dnssec: {whole: cloudflare_zone, by: zone_id}
  cloudflare_zone_setting: {whole: cloudflare_zone, by: zone_id}
