summary: Resources that leave something in a row of `containers` or `owners`, which outlives them
columns:
  container: {kind: type, required: true, summary: The type that is then not deleted}
  by: {kind: argument, required: true, summary: "The argument that refers to it, or is its name"}
  through: {kind: text, summary: "If `by` refers to a third resource, the argument of that one which refers to the container"}
  leaves: {kind: text, required: true, summary: What is left}
  sometimes: {kind: flag, summary: It is left only now and then}
  argument: {kind: argument, summary: An argument of the filler with which it leaves nothing}
  allows: {kind: value, default: true, summary: The value that does so}
  when: {kind: argument, summary: It applies only where this argument is set}
  matches: {kind: text, summary: A regular expression that the value of `when` must match}
  unless: {kind: argument, summary: It does not apply where this argument is true}
