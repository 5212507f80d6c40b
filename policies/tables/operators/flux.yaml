rows:
  flux_bootstrap_git:
    name: Flux
    groups: ["*.toolkit.fluxcd.io"]
    finalized: [Kustomization, HelmRelease, "*Repository", HelmChart, Bucket]
    leaves: the load balancers of what it deploys
