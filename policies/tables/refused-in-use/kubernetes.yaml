rows:
  kubernetes_persistent_volume_claim: {errors: ['still exists with finalizers: .kubernetes.io/pvc-protection']}
  kubernetes_persistent_volume_claim_v1: {errors: ['still exists with finalizers: .kubernetes.io/pvc-protection']}
