rows:
  kubectl_manifest: {arguments: yaml_body, when: 'kind"?\s*[=:]\s*"?Secret\b'}
