rows:
  google:
    - {needs: role, by: [impersonate_service_account, credentials, access_token], via: &account [service_account_id, target_service_account]}
    - {needs: impersonation, by: [impersonate_service_account, access_token], via: *account, matching: TokenCreator$, loses: its identity}
