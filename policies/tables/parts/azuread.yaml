rows:
  azuread_application_api_access: &of-application
    [{whole: azuread_application, by: application_id}, {whole: azuread_application_registration, by: application_id}]
  azuread_application_identifier_uri: *of-application
  azuread_application_owner: *of-application
  azuread_application_redirect_uris: *of-application
