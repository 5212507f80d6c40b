summary: Access that a provider needs for all its deletes, by the provider's name
columns:
  needs: {kind: texts, required: true, summary: "Words from `gives` in the table `access`. One grant that lasts is enough"}
  by: {kind: texts, summary: "The provider's arguments for its identity or its server. Default: any in the root"}
  via: {kind: texts, summary: "Arguments to follow in what those refer to, up to twice"}
  pattern: {kind: text, summary: A regular expression whose first group finds the name in those values}
  matching: {kind: text, summary: A regular expression for the grant's `which`}
  when: {kind: value, summary: "As in `access`, for the provider's arguments"}
  when_target: {kind: value, summary: "The same, for what `by` refers to"}
  loses: {kind: text, default: its permissions, summary: "What the provider loses, for the message"}
