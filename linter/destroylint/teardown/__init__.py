"""Destroy everything except these: one root's plan as plain data, and the script that carries it out."""
