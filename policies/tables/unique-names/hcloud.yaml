rows:
  hcloud_certificate: {argument: name}
  hcloud_managed_certificate: {argument: name}
  hcloud_uploaded_certificate: {argument: name}
