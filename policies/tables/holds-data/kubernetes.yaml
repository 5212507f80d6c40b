# A Secret or a ConfigMap is restored from the code, and the claims of a StatefulSet outlive it.
rows:
  kubernetes_namespace: {what: namespace}
  kubernetes_namespace_v1: {what: namespace}
  kubernetes_persistent_volume: {what: volume}
  kubernetes_persistent_volume_claim: {what: claim}
  kubernetes_persistent_volume_claim_v1: {what: claim}
  kubernetes_persistent_volume_v1: {what: volume}
