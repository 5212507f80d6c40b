rows:
  grafana:
    - {needs: chart, matching: '(^|/)grafana$', loses: its server}
    - {needs: address, by: url, pattern: '^(?:\w+://)?([^/:]+)', loses: its way to the server}
