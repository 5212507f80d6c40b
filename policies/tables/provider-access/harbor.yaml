rows:
  harbor:
    - {needs: chart, matching: '(^|/)harbor$', loses: its server}
    - {needs: address, by: url, pattern: '^(?:\w+://)?([^/:]+)', loses: its way to the server}
