rows:
  argocd:
    - {needs: chart, matching: '(^|/)argo-cd$', loses: its server}
    - {needs: address, by: server_addr, pattern: '^(?:\w+://)?([^/:]+)', loses: its way to the server}
