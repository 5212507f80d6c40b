rows:
  google_compute_network:
    leftovers: network endpoint groups, forwarding rules and firewall rules
    outlast_objects: true
    errors: ['is already being used by .*/(networkEndpointGroups/|firewalls/k8s|forwardingRules/)']
    recovery: Delete the endpoint group, forwarding rule or k8s-* firewall rule that the error names, then destroy again.
