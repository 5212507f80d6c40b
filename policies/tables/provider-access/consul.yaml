rows:
  consul:
    - {needs: chart, matching: '(^|/)consul$', loses: its server}
    - {needs: address, by: address, pattern: '^(?:\w+://)?([^/:]+)', loses: its way to the server}
