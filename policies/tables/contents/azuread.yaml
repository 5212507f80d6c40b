rows:
  azuread_application_certificate: &of-application
    [{container: azuread_application, by: application_id}, {container: azuread_application_registration, by: application_id}]
  azuread_application_federated_identity_credential: *of-application
  azuread_application_password: *of-application
