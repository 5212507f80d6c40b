# Where no changelog says which version mended it, `versions` ends with the major version of the reports.
summary: Deletes that return while the service still holds on to another resource
columns:
  holds: {kind: type, summary: "The type of the other resource. Without it, the row's own type is held by the programs that depend on it"}
  by: {kind: argument, summary: The argument or block that refers to it}
  wait: {kind: text, summary: "A `destroy_duration` that is usually enough. There is none if it takes hours"}
  retried: {kind: flag, summary: "The other delete is retried, so a longer `timeouts.delete` on it helps too"}
  argument: {kind: argument, summary: The row holds only if this is set or true}
  pattern: {kind: text, summary: "A regular expression that the argument has to match instead. One that is not set is `null`"}
  unless: {kind: arguments, summary: The row does not hold if one of these is set or true}
  versions: {kind: versions, summary: The provider versions in which it holds}
  errors: {kind: patterns, summary: The distinctive words of the error}
  recovery: {kind: text, summary: How to get on after the failure}
