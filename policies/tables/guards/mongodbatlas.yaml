rows:
  mongodbatlas_advanced_cluster: {argument: termination_protection_enabled}
  mongodbatlas_cluster: {argument: termination_protection_enabled}
  mongodbatlas_flex_cluster: {argument: termination_protection_enabled}
  mongodbatlas_serverless_instance: {argument: termination_protection_enabled}
