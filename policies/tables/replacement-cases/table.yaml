summary: What probing cannot find out about a replacement. A cell here wins over that of the argument's row in `replacement`
columns:
  argument: {kind: argument, required: true, summary: "Dotted through nested blocks, with no indexes"}
  when:
    kind: expression
    summary: An edit replaces if this holds. It sees the values `old` and `new`, and all arguments `before` and `after`
  in_place: {kind: texts, summary: "The edits that do not replace, or `any`. All others do"}
  default: {kind: value, summary: "For a computed argument, the value that the API chooses"}
  ignores: {kind: texts, summary: Spellings that are the same value}
