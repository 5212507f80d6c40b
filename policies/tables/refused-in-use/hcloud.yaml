rows:
  hcloud_certificate: {replaced_by: a renewal or a new domain, errors: [certificate still in use]}
  hcloud_managed_certificate: {replaced_by: a renewal or a new domain, errors: [certificate still in use]}
  hcloud_uploaded_certificate: {replaced_by: a renewal or a new domain, errors: [certificate still in use]}
  hcloud_network_subnet: {everywhere: true, users: [hcloud_server]}
