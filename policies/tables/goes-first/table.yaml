summary: Resources that have to be deleted before a sibling, to which they do not refer
columns:
  before: {kind: type, required: true, summary: "The sibling's type, which has a row in `goes-last`"}
  by: {kind: arguments, summary: "What they share. Default: the project or account"}
  via: {kind: texts, summary: "Arguments to follow in what those refer to, up to twice"}
  pattern: {kind: text, summary: A regular expression whose first group finds what they share in those values}
  when: {kind: value, summary: As in `access`}
  when_target: {kind: value, summary: "The same, for what `by` refers to"}
  outcome: {kind: text, required: true, summary: A sentence on what happens in the other order}
  errors: {kind: patterns, summary: The error then}
