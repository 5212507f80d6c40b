rows:
  # The rules of RDS and of Azure's flexible servers are those of `database-access-destroyed-early`.
  postgresql:
    - {needs: firewall, by: host, loses: &way its way to the server}
    - {needs: server, by: host, loses: its server}
    - {needs: address, by: host, loses: *way}
    - {needs: administrator, by: host, when: {azure_identity_auth: "true"}}
    - {needs: identity, by: username, loses: its user}
