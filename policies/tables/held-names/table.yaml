summary: Names that cannot be used again after a delete
columns:
  name: {kind: argument, required: true, summary: The argument that holds the name}
  held: {kind: text, required: true, summary: "For how long, as in `for 30 days`"}
  argument: {kind: argument, summary: The row holds only if this is set or true}
  pattern: {kind: text, summary: "A regular expression that the argument has to match instead. One that is not set is `null`"}
  unless: {kind: arguments, summary: The row does not hold if one of these is set or true}
  versions: {kind: versions, summary: The provider versions in which it holds}
  within: {kind: arguments, summary: "Where the name has to be unique. If the stack makes that anew, the name is free"}
  global: {kind: flag, summary: The name stays taken even if the stack makes a project of its own}
  errors: {kind: patterns, summary: The distinctive words of the error}
  recovery: {kind: text, summary: How to get on after the failure}
