summary: Arguments that make a delete take more than the resource, or skip its last backup
columns:
  argument: {kind: argument, required: true, summary: "The flag, dotted through nested blocks"}
  takes: {kind: text, summary: "What the delete then does as well, starting with a verb. Without it, the flag skips a backup"}
  discards: {kind: value, default: true, summary: The value that takes more}
  spares: {kind: value, default: false, summary: The value that does not}
  when: {kind: argument, summary: It applies only where this argument is set}
  matches: {kind: text, summary: A regular expression that the value of `when` must match}
  unless: {kind: argument, summary: It does not apply where this argument is true}
