rows:
  cloudflare_access_policy: {}
  cloudflare_list: {errors: [ip_list_in_use]}
  cloudflare_load_balancer_monitor: {errors: [This object is referenced by other objects]}
  cloudflare_load_balancer_pool: {errors: [This object is referenced by other objects]}
  cloudflare_zero_trust_access_policy: {}
