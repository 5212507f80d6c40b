summary: The other side of `goes-first`
columns:
  by: {kind: arguments, summary: "What it shares with those that go first. Default: the project or account"}
  via: {kind: texts, summary: "Arguments to follow in what those refer to, up to twice"}
  pattern: {kind: text, summary: A regular expression whose first group finds what they share in those values}
  when: {kind: value, summary: As in `access`}
