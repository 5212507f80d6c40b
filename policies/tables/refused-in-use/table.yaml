summary: Types whose delete is refused while a resource has them in one of the arguments that `in-use` lists
columns:
  replaced_by: {kind: text, summary: "The ordinary edit that replaces it, in words. Without one it is seldom replaced, and mostly removed"}
  everywhere: {kind: flag, summary: "Nearly every root has one in use, so it takes a change or a switch to be worth saying"}
  users: {kind: texts, summary: "The types that can hold it, if not all that refer to it do"}
  unless: {kind: argument, summary: An argument that gets round it when it is true}
  errors: {kind: patterns, summary: What the failure says}
