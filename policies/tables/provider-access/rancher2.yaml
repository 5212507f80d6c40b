rows:
  rancher2:
    - {needs: chart, matching: '(^|/)rancher$', loses: its server}
    - {needs: address, by: api_url, pattern: '^(?:\w+://)?([^/:]+)', loses: its way to the server}
