summary: Names that two objects cannot have at once
columns:
  argument: {kind: argument, required: true, summary: The name}
  prefix: {kind: argument, summary: An argument from which the provider makes a new name each time}
