rows:
  azurerm_kubernetes_cluster_extension:
    - name: Flux
      charts: [microsoft.flux]
      groups: ["*.toolkit.fluxcd.io"]
      finalized: [Kustomization, HelmRelease, "*Repository", HelmChart, Bucket]
    - {name: Dapr, charts: [microsoft.dapr], groups: [dapr.io]}
