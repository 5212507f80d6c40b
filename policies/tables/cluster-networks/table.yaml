summary: Networks that cannot be deleted while they hold what a Kubernetes cluster made in them
columns:
  leftovers: {kind: text, required: true, summary: What a cluster makes there and does not take with it}
  outlast_objects: {kind: flag, default: false, summary: Some of that is deleted only after the delete of its Ingress or Service has returned}
  errors: {kind: patterns, summary: How the network or a subnet fails}
  recovery: {kind: text, summary: How to get unstuck after that}
