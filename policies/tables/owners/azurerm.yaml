rows:
  azurerm_postgresql_flexible_server_active_directory_administrator:
    server: server_name
    errors: deleting Administrator \(Subscription
