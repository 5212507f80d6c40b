summary: Arguments that make a destroy forget a resource, or a part of it, and leave that running
columns:
  argument: {kind: argument, summary: "The flag, dotted through nested blocks"}
  feature: {kind: text, summary: "In its place, a flag in the `features` of the provider block"}
  forgets: {kind: value, default: true, summary: The value that leaves it}
  deletes: {kind: value, default: false, summary: The value that deletes it}
  by_default: {kind: flag, summary: It is left when nothing sets the flag}
  leaves: {kind: text, summary: "What stays, if that is not the resource as it was"}
  nature: {kind: nature, summary: "`accident` if what stays fails the destroy or the rebuild, or runs up a bill"}
  when: {kind: argument, summary: It applies only where this argument is set}
  matches: {kind: text, summary: A regular expression that the value of `when` must match}
  unless: {kind: argument, summary: It does not apply where this argument is true}
