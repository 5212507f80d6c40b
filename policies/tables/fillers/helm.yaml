rows:
  helm_release:
    - {container: hcloud_network, by: values, when: chart, matches: hcloud-cloud-controller, leaves: load balancers}
    - {container: hcloud_network, by: set.value, when: chart, matches: hcloud-cloud-controller, leaves: load balancers}
