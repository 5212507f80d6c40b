summary: Arguments that hold a secret although their names do not say so. No output prints them
columns:
  arguments: {kind: arguments, required: true, summary: Dotted through nested blocks and objects}
  when: {kind: text, summary: A regular expression that the text of the block must match}
  unless: {kind: text, summary: One that it must not match}
