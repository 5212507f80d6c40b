"""HCL: text to a syntax tree with positions, and expressions to values."""
