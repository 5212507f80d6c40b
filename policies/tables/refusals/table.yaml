summary: Deletes that the service refuses by design, and that no flag allows
columns:
  because: {kind: text, required: true, summary: "Why, as the end of a sentence"}
  remedy: {kind: text, required: true, summary: What to change}
  argument: {kind: argument, summary: The row holds only if this is set or true}
  pattern: {kind: text, summary: "A regular expression that the argument has to match instead. One that is not set is `null`"}
  unless: {kind: arguments, summary: The row does not hold if one of these is set or true}
  versions: {kind: versions, summary: The provider versions in which it holds}
  blocks: {kind: type, summary: "The type whose delete is refused, if it is not the row's own"}
  by: {kind: argument, summary: "The argument that refers to what it blocks, or that it has in common with what is `beside` it"}
  if_blocked_has: {kind: text, summary: An argument without which what it blocks is only forgotten}
  beside: {kind: type, summary: It holds only if the stack has a resource of this type}
  outlived_by: {kind: texts, summary: "It holds only if the resource depends on one of these types, which is then deleted too late"}
  likely: {kind: flag, summary: "It also rests on something that the code does not show, so it is at most a warning"}
  errors: {kind: patterns, summary: The distinctive words of the error}
  recovery: {kind: text, summary: How to get on after the failure}
