rows:
  "kubernetes_*role_binding*": {gives: binding, by: subject.name}
