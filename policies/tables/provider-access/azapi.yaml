rows:
  azapi: {needs: role, by: client_id, via: [client_id, application_id]}
