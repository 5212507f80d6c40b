rows:
  azuread_service_principal:
    argument: use_existing
    target: client_id
    takes: tries to delete a principal that it only adopted, and that others may use
    remedy: Read the principal with a data source.
