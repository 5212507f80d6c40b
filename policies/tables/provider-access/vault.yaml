rows:
  vault:
    - {needs: chart, matching: '(^|/)vault$', loses: its server}
    - {needs: address, by: address, pattern: '^(?:\w+://)?([^/:]+)', loses: its way to the server}
    - {needs: policy, by: token, via: policies}
