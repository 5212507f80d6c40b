rows:
  kubernetes_persistent_volume: &volume {by: spec.claim_ref.name}
  kubernetes_persistent_volume_v1: *volume
