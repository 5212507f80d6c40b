summary: Arguments that make the provider or the service refuse a delete
columns:
  argument: {kind: argument, required: true, summary: "The switch, dotted through nested blocks"}
  refuses: {kind: value, default: true, summary: The value that refuses the delete}
  allows: {kind: value, default: false, summary: The value that allows it}
  by_default: {kind: versions, summary: "The provider versions in which it refuses when nothing sets it; `>= 0` for all"}
  nature: {kind: nature, summary: "`accident` if the type holds no data, so that a refusal by default protects nothing"}
  unless: {kind: argument, summary: An argument that gets round it when it is true}
  errors: {kind: patterns, summary: The words of the error}
  recovery: {kind: text, summary: How to get unstuck after it}
