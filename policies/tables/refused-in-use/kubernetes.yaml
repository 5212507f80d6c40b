rows:
  kubernetes_persistent_volume_claim: {replaced_by: 'a new class, access mode or smaller size', errors: ['still exists with finalizers: .kubernetes.io/pvc-protection']}
  kubernetes_persistent_volume_claim_v1: {replaced_by: 'a new class, access mode or smaller size', errors: ['still exists with finalizers: .kubernetes.io/pvc-protection']}
