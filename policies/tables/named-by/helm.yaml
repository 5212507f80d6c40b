rows:
  # Helm keeps its record of the release in the namespace.
  helm_release: {argument: namespace, type: kubernetes_namespace}
