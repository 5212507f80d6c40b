summary: Arguments that make a destroy forget a resource and leave it running
columns:
  argument: {kind: argument, required: true, summary: The flag}
