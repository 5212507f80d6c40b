rows:
  google_compute_shared_vpc_host_project: {by: project}
  google_compute_shared_vpc_service_project: {by: service_project}
  google_compute_subnetwork: {by: network, when: {purpose: MANAGED_PROXY|INTERNAL_HTTPS_LOAD_BALANCER}}
  google_service_networking_connection: {by: network}
