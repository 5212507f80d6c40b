rows:
  kubernetes_manifest: {arguments: [manifest.data, manifest.stringData], when: 'kind"?\s*[=:]\s*"?Secret\b'}
  "kubernetes_secret*": {arguments: [data, data_wo, binary_data, binary_data_wo]}
