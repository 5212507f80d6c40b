summary: Resources whose delete needs access that another resource gives
columns:
  needs: {kind: texts, required: true, summary: "Words from `gives` in the table `access`. One grant that lasts is enough"}
  by: {kind: arguments, summary: "The identity or the place. Default: its project or account"}
  via: {kind: texts, summary: "Arguments to follow in what those refer to, up to twice"}
  matching: {kind: text, summary: "A regular expression for the grant's `which`, or an action that its IAM policy names"}
  when: {kind: value, summary: As in `access`}
  when_target: {kind: value, summary: "The same, for what `by` refers to"}
  own: {kind: flag, summary: "The grant refers to this resource, and so always goes first. Only a hook helps"}
  outcome: {kind: text, required: true, summary: A sentence on what happens without the access}
  errors: {kind: patterns, summary: The error then}
