rows:
  cloudflare_access_application: {arguments: [policies]}
  cloudflare_load_balancer: {arguments: [country_pools, default_pool_ids, default_pools, fallback_pool, fallback_pool_id, pop_pools, region_pools]}
  cloudflare_load_balancer_pool: {arguments: [monitor]}
  cloudflare_ruleset: {arguments: [rules.expression]}
  cloudflare_zero_trust_access_application: {arguments: [policies]}
