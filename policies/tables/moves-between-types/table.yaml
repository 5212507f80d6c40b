summary: What an object keeps when a moved block gives it another type
columns:
  to: {kind: type, required: true, summary: The new type}
  argument: {kind: argument, required: true, summary: "An argument that it keeps, with its values as strings"}
  becomes: {kind: text, required: true, summary: That argument's name in the new type}
