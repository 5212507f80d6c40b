rows:
  keycloak:
    - {needs: chart, matching: '(^|/)keycloakx?$', loses: its server}
    - {needs: address, by: url, pattern: '^(?:\w+://)?([^/:]+)', loses: its way to the server}
