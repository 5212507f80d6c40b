"""Several states: a small summary of each, and the graph between them."""
