rows:
  keycloak_realm: {argument: terraform_deletion_protection}
