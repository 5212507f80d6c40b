"""A project at a base revision: which roots a change affects, and what it does to each."""
