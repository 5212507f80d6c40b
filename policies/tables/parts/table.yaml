# A part stays when its whole does. What only uses the whole, such as an object, a record or a notification, is no part.
summary: Resources that are a setting or a part of another, so that `teardown` keeps both or neither
columns:
  whole: {kind: type, required: true, summary: The type of the other resource}
  by: {kind: argument, required: true, summary: "The argument that refers to it, or is its name"}
