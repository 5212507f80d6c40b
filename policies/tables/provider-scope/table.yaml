summary: Arguments of a provider block that say where it looks, by the provider's name
columns:
  argument: {kind: text, required: true, summary: "With another value, it does not find what it made. A resource can set its own"}
