summary: What probing cannot find out about a replacement. A cell here wins over that of the argument's row in `replacement`
columns:
  argument: {kind: argument, required: true, summary: "Dotted through nested blocks, with no indexes"}
  when:
    kind: expression
    summary: An edit replaces if this holds. It sees the values `old` and `new`, and all the arguments `before` and `after`. On a block it covers all that is in it
  in_place: {kind: edits, summary: "The edits that do not replace; all others do. On a block, `any` covers all that is in it"}
  default: {kind: value, summary: "For a computed argument, the value that the API chooses"}
  unless: {kind: arguments, summary: "With one of these set, as for a restore or a replica, that default is not known"}
  ignores: {kind: spellings, summary: Spellings that are the same value}
