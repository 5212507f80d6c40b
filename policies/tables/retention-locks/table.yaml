summary: Arguments that lock data for a time, so that no flag lets a destroy through
columns:
  when: {kind: argument, required: true, summary: "The argument that locks, dotted through nested blocks"}
  matches: {kind: text, summary: A regular expression that its value must match}
  unless: {kind: argument, summary: An argument that gets round it when it is true}
  until: {kind: text, required: true, summary: Until when the delete is refused}
  of: {kind: argument, summary: "The argument that refers to what is locked, if that is another resource"}
