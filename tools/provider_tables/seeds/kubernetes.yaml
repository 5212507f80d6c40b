kubernetes_config_map: &config_map {metadata.name: null, data: null}
kubernetes_config_map_v1: *config_map
kubernetes_deployment_v1: {metadata.name: null, spec.template.spec.container.image: null}
kubernetes_namespace_v1: {metadata.name: null}
kubernetes_persistent_volume_claim: &claim
  metadata.name: null
  spec.access_modes: [ReadWriteOnce, ReadWriteMany]
kubernetes_persistent_volume_claim_v1: *claim
kubernetes_secret: *config_map
kubernetes_secret_v1: *config_map
kubernetes_service_v1: {metadata.name: null, spec.port.port: [80, 443]}
