"""From the changes that policies ask for to edits of source files."""
