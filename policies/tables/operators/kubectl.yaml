rows:
  # For one that applies what the data source flux_install renders.
  kubectl_manifest:
    name: Flux
    groups: ["*.toolkit.fluxcd.io"]
    finalized: [Kustomization, HelmRelease, "*Repository", HelmChart, Bucket]
