rows:
  kubernetes_*: {argument: metadata.name, prefix: metadata.generate_name}
