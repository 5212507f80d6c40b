rows:
  cloudflare_tunnel_config:
    argument: config.warp_routing.enabled
    blocks: cloudflare_tunnel
    by: tunnel_id
    versions: < 4.15.0
    likely: true
    because: its configuration has WARP routing on
    remedy: Turn warp_routing off and apply before destroying.
    errors: Cannot delete tunnel because it has Warp routing configured
