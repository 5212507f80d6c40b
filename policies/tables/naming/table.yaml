summary: The words by which `teardown` tells names from other values. Its one row, `any`, is for all types
columns:
  names: {kind: texts, required: true, summary: "Attributes that name their own resource, beside one called like its type"}
  wrappers: {kind: texts, required: true, summary: Blocks that can hold its name too}
  inner_names: {kind: texts, required: true, summary: The attributes that name it in such a block}
  labels: {kind: texts, required: true, summary: "Arguments that describe, and never name another resource"}
  weak: {kind: texts, required: true, summary: "Arguments that name only a type that they are called like"}
  common: {kind: texts, required: true, summary: Values that name only a type that their argument is called like}
  backend_weak: {kind: texts, required: true, summary: "As `weak`, for the settings of a backend"}
  backend_shown: {kind: texts, required: true, summary: The settings of a backend that a script prints}
  backend_secret: {kind: texts, required: true, summary: Parts of the names of settings that a script is not bound to}
  backend_environment: {kind: value, required: true, summary: "By backend, the environment variables that choose a state"}
