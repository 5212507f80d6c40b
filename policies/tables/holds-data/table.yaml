summary: What holds data, or cannot be had back the same
columns:
  what: {kind: text, required: true, summary: "A plain noun for it, used in messages"}
  unless: {kind: arguments, summary: "With one of these set it has nothing of its own, as with a view or a replica"}
  argument: {kind: argument, summary: "For a type that can be many things, the argument that says which"}
  pattern: {kind: text, summary: A regular expression that this argument has to match}
