# The rule also reads `used-by-name`, `parts` and `contents`, so a row there needs none here.
summary: Arguments that name another resource, alone or inside a longer text, which has to be deleted later
columns:
  argument: {kind: argument, required: true, summary: "Dotted through nested blocks. It holds one name or several"}
  type: {kind: type, required: true, summary: "The type of what it names, without `_v1`"}
  pattern: {kind: text, summary: "A regular expression whose first group finds each name. Default: the whole value"}
  severity: {kind: text, summary: "`warning` or `note`: that of a known name in any root. Default: a note, unless the root lasts"}
  errors: {kind: patterns, summary: The error when the other resource is deleted first}
