rows:
  # Version 4 closes the connections itself.
  cloudflare_zero_trust_tunnel_cloudflared:
    wait: 5m
    versions: ">= 5.0.0"
    errors: Cannot delete tunnel because it has active connections
    recovery: Stop the connectors, run `cloudflared tunnel cleanup`, and destroy again.
