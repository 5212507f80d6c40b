# Each row has its edits in tests/lab/replacement_cases/.
rows:
  kubernetes_persistent_volume_claim: &claim
    - argument: spec.resources.requests
      when: >-
        capture(new.storage, '\D*$') == capture(old.storage, '\D*$')
        && capture(new.storage, '[\d.]+') < capture(old.storage, '[\d.]+')
    - {argument: spec.volume_mode, default: Filesystem}
  kubernetes_persistent_volume_claim_v1: *claim
  kubernetes_config_map: &immutable
    - {argument: data, when: before.immutable}
    - {argument: binary_data, when: before.immutable}
  kubernetes_config_map_v1: *immutable
  kubernetes_secret: *immutable
  kubernetes_secret_v1: *immutable
