# Where no changelog says which version mended it, `versions` ends with the major version of the reports.
summary: Resources whose deletes conflict when they run at once on one parent
columns:
  parent: {kind: argument, required: true, summary: The argument that names the parent}
  against: {kind: texts, summary: "The types that it conflicts with, which need rows too. Default: its own"}
  alike: {kind: arguments, summary: Arguments that have to be the same on both}
  argument: {kind: argument, summary: The row holds only if this is set or true}
  pattern: {kind: text, summary: "A regular expression that the argument has to match instead. One that is not set is `null`"}
  unless: {kind: arguments, summary: The row does not hold if one of these is set or true}
  versions: {kind: versions, summary: The provider versions in which it holds}
  remedy: {kind: text, summary: "What to change, if there is something better than an order"}
  errors: {kind: patterns, summary: The distinctive words of the error}
  recovery: {kind: text, summary: How to get on after the failure}
