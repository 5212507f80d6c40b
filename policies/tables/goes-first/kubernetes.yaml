rows:
  kubernetes_persistent_volume_claim: &claim
    - {before: kubernetes_persistent_volume, by: metadata.name, outcome: &bound "The volume's delete waits for its claim, and can time out."}
    - {before: kubernetes_persistent_volume_v1, by: metadata.name, outcome: *bound}
  kubernetes_persistent_volume_claim_v1: *claim
