summary: Deletes that by design leave the resource, a setting, or what the service made for it
columns:
  leaves: {kind: text, default: its settings as they are, summary: What stays}
  remedy: {kind: text, default: "If it matters, apply the values that should remain before destroying.", summary: What to change}
  argument: {kind: argument, summary: The row holds only if this is set or true}
  pattern: {kind: text, summary: "A regular expression that the argument has to match instead. One that is not set is `null`"}
  unless: {kind: arguments, summary: The row does not hold if one of these is set or true}
  versions: {kind: versions, summary: The provider versions in which it holds}
  within: {kind: arguments, summary: "What it lives in. If the stack deletes that too, nothing stays"}
  log_group: {kind: text, summary: "How the name of the log group that stays begins. Nothing stays if the stack declares one like it"}
  billed: {kind: flag, summary: "What stays costs money, so it is also reported in a root that only shows signs of a destroy"}
  nature: {kind: nature, summary: "`accident` if what stays can fail the next apply"}
  errors: {kind: patterns, summary: The distinctive words of the error}
  recovery: {kind: text, summary: How to get on after the failure}
