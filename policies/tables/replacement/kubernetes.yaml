# It cannot be planned without a cluster, so these rows are written. tests/lab confirms them against an API server.
rows:
  kubernetes_manifest:
    - {argument: manifest.apiVersion}
    - {argument: manifest.kind}
    - {argument: manifest.metadata.name}
    - {argument: manifest.metadata.namespace}
