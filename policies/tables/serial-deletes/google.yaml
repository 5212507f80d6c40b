rows:
  google_compute_network_peering: {parent: network, versions: < 3.5.0, errors: There is a (peering|route) operation in progress}
  google_gke_hub_feature: {parent: project, argument: name, pattern: ^fleetobservability$, against: google_gke_hub_scope}
  google_gke_hub_scope: {parent: project, against: google_gke_hub_feature}
  google_sql_database_instance: {parent: master_instance_name, argument: master_instance_name, versions: < 2.0.0}
