"""A graph of blocks, drawn in Mermaid or dot."""
