summary: Database roles and users that cannot be dropped while they own anything
columns:
  server: {kind: argument, summary: "The argument that refers to its server, if any use makes it an owner. Else that takes a row in `fillers`"}
  engine: {kind: text, summary: "The argument of that server which has to name PostgreSQL, if it can run others"}
  argument: {kind: argument, summary: An argument with which the destroy does not drop it}
  allows: {kind: value, default: true, summary: The value that does so}
  no_handover: {kind: argument, summary: An argument that stops the provider from handing its objects to another role}
  when: {kind: argument, summary: It applies only where this argument is set}
  matches: {kind: text, summary: A regular expression that the value of `when` must match}
  unless: {kind: argument, summary: It does not apply where this argument is true}
  errors: {kind: patterns, summary: The words of the error}
  recovery: {kind: text, summary: How to get unstuck after it}
