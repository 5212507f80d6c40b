summary: Arguments that name a resource which cannot be deleted while this one uses it
columns:
  argument: {kind: argument, required: true, summary: It holds one name or several}
  type: {kind: type, required: true, summary: The type of what it names}
