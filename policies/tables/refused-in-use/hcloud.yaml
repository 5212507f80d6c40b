rows:
  hcloud_certificate: {replaced_by: a renewal or a new domain, errors: [certificate still in use]}
  hcloud_managed_certificate: {replaced_by: a renewal or a new domain, errors: [certificate still in use]}
  hcloud_uploaded_certificate: {replaced_by: a renewal or a new domain, errors: [certificate still in use]}
