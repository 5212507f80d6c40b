rows:
  # The rules of RDS and of Azure's flexible servers are those of `database-access-destroyed-early`.
  mysql:
    - {needs: firewall, by: endpoint, loses: its way to the server}
    - {needs: server, by: endpoint, loses: its server}
    - {needs: administrator, by: endpoint, when: {azure_config: true}}
    - {needs: identity, by: username, loses: its user}
