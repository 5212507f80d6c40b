kubernetes_persistent_volume_claim: &claim
  spec.resources.requests: [[{storage: 5Gi}, {storage: 10Gi}], [{storage: 10Gi}, {storage: 5Gi}], [{storage: 500Gi}, {storage: 1Ti}]]
kubernetes_persistent_volume_claim_v1: *claim
kubernetes_config_map: &immutable
  data: &edits [[{a: YQ==}, {a: Yg==}], [{a: YQ==}, {a: Yg==}, {immutable: true}]]
  binary_data: *edits
kubernetes_config_map_v1: *immutable
kubernetes_secret: *immutable
kubernetes_secret_v1: *immutable
