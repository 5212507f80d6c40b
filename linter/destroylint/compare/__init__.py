"""Two revisions of a root to the actions that a plan would give."""
