rows:
  mongodbatlas_advanced_cluster: [{argument: project_id}, {argument: name}]
  mongodbatlas_cluster: [{argument: project_id}, {argument: name}, {argument: provider_name, maybe: any}]
  mongodbatlas_project: {argument: org_id}
