rows:
  "kubernetes_persistent_volume_claim*": {argument: spec.volume_name, type: kubernetes_persistent_volume}
  "kubernetes_deployment*": &claim
    {argument: spec.template.spec.volume.persistent_volume_claim.claim_name, type: kubernetes_persistent_volume_claim}
  "kubernetes_job*": *claim
  "kubernetes_stateful_set*": *claim
  kubernetes_pod: &own_claim {argument: spec.volume.persistent_volume_claim.claim_name, type: kubernetes_persistent_volume_claim}
  kubernetes_pod_v1: *own_claim
