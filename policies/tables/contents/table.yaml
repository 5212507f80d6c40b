summary: Resources that go when the one that holds them is deleted
columns:
  container: {kind: type, required: true, summary: The type of the resource that holds it}
  by: {kind: argument, required: true, summary: "The argument that refers to that, or is its name"}
