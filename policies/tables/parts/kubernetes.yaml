rows:
  kubernetes_config_map_v1_data:
    - {whole: kubernetes_config_map, by: metadata.name}
    - {whole: kubernetes_config_map_v1, by: metadata.name}
  kubernetes_secret_v1_data:
    - {whole: kubernetes_secret, by: metadata.name}
    - {whole: kubernetes_secret_v1, by: metadata.name}
