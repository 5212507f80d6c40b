"""Which folders are roots, and which roots read a file."""
