rows:
  authentik:
    - {needs: chart, matching: '(^|/)authentik$', loses: its server}
    - {needs: address, by: url, pattern: '^(?:\w+://)?([^/:]+)', loses: its way to the server}
