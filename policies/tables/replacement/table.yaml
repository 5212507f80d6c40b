summary: Arguments whose edit replaces the resource, as the providers' binaries plan it. Any other is updated in place
columns:
  argument: {kind: argument, required: true, summary: "Dotted through nested blocks, with no indexes"}
  in_place:
    kind: edits
    summary: >-
      The edits that do not replace: `set`, `unset`, `change`, `grow` and `shrink` (a number or a collection), `unknown`
      (until the apply), or `any`
  maybe: {kind: edits, summary: The edits whose outcome is not known}
  pairs: {kind: pairs, summary: "The changes of value that replace, each as the old and the new value. No other does, unless `maybe` has `change`"}
  default: {kind: value, summary: The value when nothing sets it}
  computed: {kind: flag, summary: "Left out, it keeps what the API chose"}
  block: {kind: flag, summary: "A nested block, to which `set` adds a member and from which `unset` takes one"}
  unordered: {kind: flag, summary: A set}
  ignores: {kind: spellings, summary: "Spellings that are the same value: `case`, `spaces`, `final-dot`, `path` (a name and a link that ends in it), `json`"}
  empty_counts: {kind: flag, summary: "Unset is not the same as empty, false or 0"}
  typed: {kind: flag, summary: "It takes any type, so the text `1` is not the number"}
