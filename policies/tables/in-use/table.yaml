summary: Arguments through which a resource keeps another from being deleted, until an update in place swaps it
columns:
  arguments: {kind: arguments, required: true, summary: Those that refer to the other resource}
