rows:
  kubernetes_daemon_set_v1: {arguments: [spec.template.spec.volume.persistent_volume_claim]}
  kubernetes_daemonset: {arguments: [spec.template.spec.volume.persistent_volume_claim]}
  kubernetes_deployment: {arguments: [spec.template.spec.volume.persistent_volume_claim]}
  kubernetes_deployment_v1: {arguments: [spec.template.spec.volume.persistent_volume_claim]}
  kubernetes_stateful_set: {arguments: [spec.template.spec.volume.persistent_volume_claim]}
  kubernetes_stateful_set_v1: {arguments: [spec.template.spec.volume.persistent_volume_claim]}
