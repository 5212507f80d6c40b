rows:
  google_apigee_keystores_aliases_key_cert_file: {arguments: key}
  google_compute_router_peer: {arguments: md5_authentication_key.key}
  google_kms_secret_ciphertext: {arguments: [plaintext, additional_authenticated_data]}
  "google_parameter_manager_*parameter_version": {arguments: parameter_data}
  google_storage_bucket_object: {arguments: content}
