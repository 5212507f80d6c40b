summary: Deletes that also remove what the block never made
columns:
  takes: {kind: text, required: true, summary: "What the delete does, starting with a verb"}
  remedy: {kind: text, default: "Manage it in a stack that stays, and drop it here with a removed block that has destroy = false.", summary: What to change}
  target: {kind: arguments, summary: "What it acts on. If the stack deletes that too, nothing more is lost. Without it, it acts on the whole account"}
  argument: {kind: argument, summary: The row holds only if this is set or true}
  pattern: {kind: text, summary: "A regular expression that the argument has to match instead. One that is not set is `null`"}
  unless: {kind: arguments, summary: The row does not hold if one of these is set or true}
  versions: {kind: versions, summary: The provider versions in which it holds}
