summary: Resources that cannot be deleted while they hold something that Terraform does not track
columns:
  holds: {kind: text, required: true, summary: "What is in the way, as a plural noun"}
  filled:
    kind: text
    default: by-fillers
    summary: "What puts it there: `by-use` (any ordinary use), `by-hand` (only a person or another tool), or `by-fillers` (only what has a row in `fillers`)"
  argument: {kind: argument, summary: The argument that lets the delete go ahead}
  feature: {kind: text, summary: "The same in the `features` of the provider block, dotted"}
  allows: {kind: value, default: true, summary: The value that does so}
  versions: {kind: versions, default: ">= 0", summary: The provider versions that refuse}
  when: {kind: argument, summary: It applies only where this argument is set}
  matches: {kind: text, summary: A regular expression that the value of `when` must match}
  unless: {kind: argument, summary: It does not apply where this argument is true}
  declared: {kind: type, summary: A root with a resource of this type manages the contents itself}
  errors: {kind: patterns, summary: The words of the error}
  recovery: {kind: text, summary: How to get unstuck after it}
