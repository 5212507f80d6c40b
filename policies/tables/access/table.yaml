summary: Grants, rules and switches that give access, and take it away when they are deleted
columns:
  gives: {kind: text, required: true, summary: "A word for the access, which `needs-access` and `provider-access` ask for"}
  by: {kind: arguments, summary: "The identity or the place that it is for. Default: its project or account"}
  via: {kind: texts, summary: "Arguments to follow in what those refer to, up to twice"}
  which: {kind: arguments, summary: "The role or the service that it gives, for a need's `matching`"}
  caller: {kind: argument, summary: It counts only if this is the identity that runs Terraform}
  when: {kind: value, summary: "By argument, a regular expression that it must match, `true` if it must be set, or `false` if not. Of a list of these, one is enough"}
